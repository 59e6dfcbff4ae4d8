/** Tells people and build servers how a run went. */
@NullMarked
package io.github.trapchess.conformance.report;

import org.jspecify.annotations.NullMarked;
