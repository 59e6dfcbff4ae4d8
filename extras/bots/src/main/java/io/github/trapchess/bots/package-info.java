/**
 * Bots and matches. {@link io.github.trapchess.bots.Bots} finds a bot by its name, and an {@link
 * io.github.trapchess.bots.Arena} tells which of two is stronger.
 */
@NullMarked
package io.github.trapchess.bots;

import org.jspecify.annotations.NullMarked;
