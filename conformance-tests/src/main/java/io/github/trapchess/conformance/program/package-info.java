/** The program under test: talking to it, and surviving whatever it does. */
@NullMarked
package io.github.trapchess.conformance.program;

import org.jspecify.annotations.NullMarked;
