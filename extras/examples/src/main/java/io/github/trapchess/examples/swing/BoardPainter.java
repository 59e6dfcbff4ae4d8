package io.github.trapchess.examples.swing;

import io.github.trapchess.api.Piece;
import io.github.trapchess.api.Side;
import io.github.trapchess.api.Square;
import io.github.trapchess.trail.Course;
import io.github.trapchess.trail.Trail;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Paints the board of a scene, layer by layer. */
final class BoardPainter {
  private final Pen pen;
  private final Scene scene;
  private final Geometry geometry;

  BoardPainter(Pen pen, Scene scene) {
    this.pen = pen;
    this.scene = scene;
    this.geometry = new Geometry(scene.near);
  }

  void paint(boolean withOdds) {
    if (!scene.curtain.isEmpty()) {
      pen.fill(Pen.rounded(Geometry.BOARD), Palette.PANEL);
      pen.write(scene.curtain, 400, 400, 0.5, 44, Palette.TEXT);
      return;
    }
    squares();
    marks(EnumSet.range(Mark.LAST_MOVE, Mark.FIRED));
    scene.trails.forEach(this::trail);
    optionLines();
    scene.pieces.forEach(this::piece);
    scene.trails.forEach(this::course);
    marks(EnumSet.range(Mark.TARGET, Mark.CUT));
    if (withOdds) {
      scene.odds.forEach(this::odds);
    }
    scene.traps.stream().distinct().forEach(this::trap);
    optionNumbers();
    offers();
  }

  private void squares() {
    pen.fill(Geometry.BOARD, Palette.LIGHT_SQUARE);
    for (Square square : Square.values()) {
      if ((square.file() + square.rank()) % 2 == 0) {
        pen.fill(geometry.box(square), Palette.DARK_SQUARE);
      }
    }
    for (int i = 0; i < 8; i++) {
      String name = Square.of(i, i).toString();
      Rectangle2D box = geometry.box(Square.of(i, i));
      pen.write(name.substring(0, 1), box.getCenterX(), 815, 0.5, 18, Palette.MUTED);
      pen.write(name.substring(1), -17, box.getCenterY(), 0.5, 18, Palette.MUTED);
    }
  }

  private void marks(Set<Mark> layer) {
    for (Mark mark : layer) {
      for (Square square : scene.marked(mark)) {
        pen.within(geometry.box(square), () -> mark(mark));
      }
    }
  }

  private void mark(Mark mark) {
    Shape whole = new Rectangle2D.Double(0, 0, 100, 100);
    switch (mark) {
      case LAST_MOVE -> pen.fill(whole, Palette.faint(Palette.GOLD, 130));
      case AVAILABLE ->
          pen.fill(
              Pen.rounded(new Rectangle2D.Double(4, 4, 92, 92)), Palette.faint(Palette.GREEN, 70));
      case SELECTED -> pen.fill(whole, Palette.faint(Palette.GREEN, 130));
      case CHECK -> pen.fill(Pen.disc(50, 50, 48), Palette.faint(Palette.RED, 190));
      case CLEAR -> pen.fill(Pen.polygon(0, 0, 20, 0, 0, 20), Palette.GREEN);
      case FIRED -> {
        pen.fill(Pen.star(11, 28, 49), Palette.faint(Palette.RED, 200));
        pen.fill(Pen.star(11, 16, 32), Palette.ORANGE);
      }
      case TARGET -> pen.fill(Pen.disc(50, 50, 14), Palette.GREEN);
      case CAPTURE -> pen.stroke(Pen.disc(50, 50, 45), Palette.GREEN, 7);
      case CUT -> {
        pen.stroke(new Line2D.Double(35, 35, 65, 65), Palette.RED, 9);
        pen.stroke(new Line2D.Double(35, 65, 65, 35), Palette.RED, 9);
      }
    }
  }

  private void trail(Trail trail) {
    Color colour = Palette.of(trail.piece().side());
    Shape line = geometry.line(trail.squares());
    Rectangle2D tail = geometry.box(trail.tail());
    pen.stroke(line, Palette.OUTLINE, 19);
    pen.outlined(Pen.disc(tail.getCenterX(), tail.getCenterY(), 15), colour);
    pen.stroke(line, colour, 14);
    // A plate sets the piece off from its trail, which has the same colour.
    Rectangle2D head = geometry.box(trail.head());
    pen.outlined(Pen.disc(head.getCenterX(), head.getCenterY(), 46), colour);
    pen.fill(Pen.disc(head.getCenterX(), head.getCenterY(), 41), Palette.MUTED);
  }

  /** Puts an arrowhead on the edge toward which a pawn advances. */
  private void course(Trail trail) {
    Course course = trail.course();
    if (course == null) {
      return;
    }
    int turns = List.of(Course.NORTH, Course.EAST, Course.SOUTH, Course.WEST).indexOf(course);
    Shape arrow =
        AffineTransform.getQuadrantRotateInstance(
                turns + (scene.near == Side.WHITE ? 0 : 2), 50, 50)
            .createTransformedShape(Pen.polygon(50, -3, 62, 11, 38, 11));
    pen.within(geometry.box(trail.head()), () -> pen.outlined(arrow, Palette.GOLD));
  }

  private void odds(Square square, double odds) {
    Rectangle2D box = geometry.box(square);
    String percent = odds < 0.005 ? "<1%" : Math.round(100 * odds) + "%";
    Rectangle2D chip = new Rectangle2D.Double(box.getMaxX() - 45, box.getY() + 1, 44, 19);
    pen.fill(Pen.rounded(chip), Palette.faint(Palette.IVORY, 200));
    pen.write(percent, chip.getCenterX(), chip.getCenterY(), 0.5, 15, Palette.OUTLINE);
  }

  /** Draws a stack in the corner, where it leaves the piece in sight. */
  private void trap(Square square) {
    Rectangle2D box = geometry.box(square);
    pen.stroke(
        Pen.rounded(new Rectangle2D.Double(box.getX() + 3, box.getY() + 3, 94, 94)),
        Palette.RED,
        5);
    pen.within(
        new Rectangle2D.Double(box.getX() + 52, box.getY() + 52, 48, 48),
        () -> {
          pen.outlined(Pen.star(10, 32, 50), Palette.OUTLINE);
          pen.badge(Collections.frequency(scene.traps, square), 50, 50, 32, Palette.RED);
        });
  }

  private void piece(Square square, Piece piece) {
    // Where there are racks there are trails, and a piece must fit on its plate.
    double inset = scene.racks.isEmpty() ? 0 : 11;
    Rectangle2D box = geometry.box(square);
    box.setFrameFromCenter(
        box.getCenterX(), box.getCenterY(), box.getX() + inset, box.getY() + inset);
    PieceArt.draw(pen, piece, box);
  }

  private void optionLines() {
    for (int i = 0; i < scene.options.size(); i++) {
      pen.stroke(
          geometry.line(scene.options.get(i).line()), Palette.faint(Palette.ofOption(i), 170), 26);
    }
  }

  private void optionNumbers() {
    for (int i = 0; i < scene.options.size(); i++) {
      Square handle = scene.options.get(i).handle();
      Rectangle2D box = geometry.box(handle);
      double aside = scene.pieces.containsKey(handle) ? 28 : 0;
      pen.badge(i + 1, box.getCenterX() + aside, box.getCenterY() + aside, 22, Palette.ofOption(i));
    }
  }

  private void offers() {
    if (!scene.offers.isEmpty()) {
      pen.fill(Geometry.BOARD, Palette.faint(Palette.TABLE, 150));
    }
    scene.offers.forEach(
        (square, piece) -> {
          pen.outlined(Pen.rounded(geometry.box(square)), Palette.MUTED);
          PieceArt.draw(pen, piece, geometry.box(square));
        });
  }
}
