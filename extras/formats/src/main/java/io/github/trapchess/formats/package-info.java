/**
 * Records and pictures of both variants.
 *
 * <p>A {@link io.github.trapchess.formats.GameRecord} is a game with its tags and comments, and
 * gives its PGN. A {@link io.github.trapchess.formats.PgnReader} reads records back. {@link
 * io.github.trapchess.formats.SvgDiagram} draws a position, and {@link
 * io.github.trapchess.formats.HtmlReplay} a whole game. {@link
 * io.github.trapchess.formats.TextFile} saves any of them safely. Only a method with {@code reveal}
 * in its name shows an unfired trap.
 */
@NullMarked
package io.github.trapchess.formats;

import org.jspecify.annotations.NullMarked;
