/**
 * What the referees of both variants need: the board's geometry, history, listeners and saved text.
 * This package is for the two cores alone. It is not API, and changes without notice.
 */
@NullMarked
package io.github.trapchess.referee;

import org.jspecify.annotations.NullMarked;
