/** Reading and writing PGN. */
@NullMarked
package io.github.trapchess.formats.pgn;

import org.jspecify.annotations.NullMarked;
