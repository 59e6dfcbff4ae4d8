/** The commands: their arguments and their output. */
@NullMarked
package io.github.trapchess.cli;

import org.jspecify.annotations.NullMarked;
