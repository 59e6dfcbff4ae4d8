/** Small programs that embed the library through its public API alone. */
@NullMarked
package io.github.trapchess.examples;

import org.jspecify.annotations.NullMarked;
