/** What both ends of the line protocol share: lines, JSON, the greeting and safe text. */
@NullMarked
package io.github.trapchess.conformance.protocol;

import org.jspecify.annotations.NullMarked;
