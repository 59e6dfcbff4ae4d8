/** Benchmarks of the library and its peers. They use the public API alone. */
@NullMarked
package io.github.trapchess.benchmarks;

import org.jspecify.annotations.NullMarked;
