/** Decides which cases a program can be asked, and whether an answer is right. */
@NullMarked
package io.github.trapchess.conformance.judge;

import org.jspecify.annotations.NullMarked;
