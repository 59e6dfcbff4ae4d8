/**
 * Runs the conformance cases as JUnit 5 tests. Start with {@link
 * io.github.trapchess.conformance.ConformanceAdapter}.
 */
@NullMarked
package io.github.trapchess.conformance;

import org.jspecify.annotations.NullMarked;
