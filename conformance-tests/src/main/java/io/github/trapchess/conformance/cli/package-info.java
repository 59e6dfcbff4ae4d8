/** The commands of {@code conformance.jar}. */
@NullMarked
package io.github.trapchess.conformance.cli;

import org.jspecify.annotations.NullMarked;
