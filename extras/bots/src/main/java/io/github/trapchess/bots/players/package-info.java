/** The built-in bots. They use nothing but the public API, so any of them can be copied. */
@NullMarked
package io.github.trapchess.bots.players;

import org.jspecify.annotations.NullMarked;
