/** The cases and the rules that they cite: reading them, choosing among them, exporting them. */
@NullMarked
package io.github.trapchess.conformance.cases;

import org.jspecify.annotations.NullMarked;
