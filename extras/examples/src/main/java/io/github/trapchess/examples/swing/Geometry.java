package io.github.trapchess.examples.swing;

import io.github.trapchess.api.Piece;
import io.github.trapchess.api.PieceType;
import io.github.trapchess.api.Side;
import io.github.trapchess.api.Square;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;

/**
 * Where things lie in the picture, whose unit is a hundredth of a square. The board is the square
 * from 0 to 800, with a player's strip above it and below it.
 *
 * @param near the side at the bottom
 */
record Geometry(Side near) {
  static final Rectangle2D BOARD = new Rectangle2D.Double(0, 0, 800, 800);
  static final Rectangle2D PICTURE = new Rectangle2D.Double(-36, -104, 860, 1032);

  private static final List<PieceType> RACK =
      List.of(PieceType.QUEEN, PieceType.ROOK, PieceType.BISHOP, PieceType.KNIGHT, PieceType.PAWN);

  /** Returns the transform that centres the picture in a component, as large as it fits. */
  static AffineTransform fit(int width, int height) {
    double scale = Math.min(width / PICTURE.getWidth(), height / PICTURE.getHeight());
    AffineTransform fit = AffineTransform.getTranslateInstance(width / 2.0, height / 2.0);
    fit.scale(scale, scale);
    fit.translate(-PICTURE.getCenterX(), -PICTURE.getCenterY());
    return fit;
  }

  Rectangle2D box(Square square) {
    int column = near == Side.WHITE ? square.file() : 7 - square.file();
    int row = near == Side.WHITE ? 7 - square.rank() : square.rank();
    return new Rectangle2D.Double(100.0 * column, 100.0 * row, 100, 100);
  }

  Rectangle2D strip(Side side) {
    return new Rectangle2D.Double(0, side == near ? 836 : -92, 800, 80);
  }

  /** Returns a piece's place in its owner's rack. */
  Rectangle2D slot(Piece piece) {
    return new Rectangle2D.Double(
        300 + 98.0 * RACK.indexOf(piece.type()), strip(piece.side()).getY() + 4, 92, 72);
  }

  /** Returns the line through the centres of some squares. */
  Path2D line(List<Square> squares) {
    Path2D line = new Path2D.Double();
    line.moveTo(box(squares.get(0)).getCenterX(), box(squares.get(0)).getCenterY());
    squares.forEach(square -> line.lineTo(box(square).getCenterX(), box(square).getCenterY()));
    return line;
  }
}
