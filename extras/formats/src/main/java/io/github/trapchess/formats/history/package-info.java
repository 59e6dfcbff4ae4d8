/** A game's course from its start to its present, in either variant. */
@NullMarked
package io.github.trapchess.formats.history;

import org.jspecify.annotations.NullMarked;
