/** The reference implementation of the protocol, on the cores' public API alone. */
@NullMarked
package io.github.trapchess.conformance.serve;

import org.jspecify.annotations.NullMarked;
