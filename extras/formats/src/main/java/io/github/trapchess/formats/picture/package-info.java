/** Drawing: a position as marks on layers, which make a diagram or the steps of a replay. */
@NullMarked
package io.github.trapchess.formats.picture;

import org.jspecify.annotations.NullMarked;
