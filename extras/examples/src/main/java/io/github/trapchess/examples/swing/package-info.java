/**
 * Both variants in a window. A {@code Table} turns clicks into calls of the library, and describes
 * what its views and listeners tell it as a {@code Scene}, which the painters draw. Tables need no
 * window, and know no rule.
 */
@NullMarked
package io.github.trapchess.examples.swing;

import org.jspecify.annotations.NullMarked;
