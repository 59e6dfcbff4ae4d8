/** Characters as people save and type them. */
@NullMarked
package io.github.trapchess.formats.text;

import org.jspecify.annotations.NullMarked;
