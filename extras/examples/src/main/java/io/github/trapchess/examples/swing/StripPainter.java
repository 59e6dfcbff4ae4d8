package io.github.trapchess.examples.swing;

import io.github.trapchess.api.Piece;
import io.github.trapchess.api.Side;
import java.awt.geom.Rectangle2D;

/** Paints a player's strip beside the board: the name, and the rack or the counts. */
final class StripPainter {
  private StripPainter() {}

  static void paint(Pen pen, Scene scene, Side side) {
    Geometry geometry = new Geometry(scene.near);
    Rectangle2D strip = geometry.strip(side);
    double middle = strip.getCenterY();
    pen.fill(Pen.rounded(strip), Palette.PANEL);
    if (side == scene.active) {
      pen.stroke(Pen.rounded(strip), Palette.GOLD, 2.5f);
    }
    pen.fill(Pen.disc(36, middle, 14), Palette.of(side));
    pen.stroke(Pen.disc(36, middle, 14), Palette.MUTED, 2);
    pen.write(scene.names.getOrDefault(side, ""), 64, middle, 0, 26, Palette.TEXT);
    pen.write(scene.tallies.getOrDefault(side, ""), 776, middle, 1, 21, Palette.MUTED);
    scene.racks.forEach(
        (piece, count) -> {
          if (piece.side() == side) {
            slot(pen, geometry.slot(piece), piece, count, piece == scene.held);
          }
        });
  }

  private static void slot(Pen pen, Rectangle2D slot, Piece piece, int count, boolean held) {
    pen.fill(Pen.rounded(slot), held ? Palette.GREEN : Palette.RAISED);
    double size = slot.getHeight();
    PieceArt.draw(pen, piece, new Rectangle2D.Double(slot.getX(), slot.getY(), size, size));
    pen.write(
        Integer.toString(count), slot.getMaxX() - 14, slot.getCenterY(), 0.5, 22, Palette.TEXT);
    if (count == 0) {
      pen.fill(Pen.rounded(slot), Palette.faint(Palette.PANEL, 200));
    }
  }
}
