/** Standard algebraic notation, written strictly and read loosely. */
@NullMarked
package io.github.trapchess.formats.san;

import org.jspecify.annotations.NullMarked;
