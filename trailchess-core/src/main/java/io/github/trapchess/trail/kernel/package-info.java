/**
 * The rules of Trail Chess on bitboards, for states, views and searchers alike. It is not API. A
 * square is its index, a set of squares is a {@code long}, and a move is an {@code int}.
 */
@NullMarked
package io.github.trapchess.trail.kernel;

import org.jspecify.annotations.NullMarked;
