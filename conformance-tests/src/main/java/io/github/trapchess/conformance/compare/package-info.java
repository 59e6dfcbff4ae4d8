/** Looks for a request on which a program and the reference disagree, and makes it small. */
@NullMarked
package io.github.trapchess.conformance.compare;

import org.jspecify.annotations.NullMarked;
