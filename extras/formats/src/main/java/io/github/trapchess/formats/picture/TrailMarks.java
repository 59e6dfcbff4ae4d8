package io.github.trapchess.formats.picture;

import io.github.trapchess.api.Piece;
import io.github.trapchess.api.PieceType;
import io.github.trapchess.api.Side;
import io.github.trapchess.api.Square;
import io.github.trapchess.trail.Course;
import io.github.trapchess.trail.Trail;
import io.github.trapchess.trail.TrailMove;
import io.github.trapchess.trail.TrailView;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Draws what Trail Chess adds to the pieces: trails, courses, racks and a choice of remnants. */
final class TrailMarks {
  private static final List<PieceType> RACK =
      List.of(PieceType.QUEEN, PieceType.ROOK, PieceType.BISHOP, PieceType.KNIGHT, PieceType.PAWN);

  /** One for each of the most remnants that a route can leave. */
  private static final List<String> OPTION_COLOURS =
      List.of(
          "#0b7fd1", "#d9590b", "#18914f", "#a83cc4", "#c8234f", "#8a7400", "#068a8f", "#5a50d6");

  private final Scene scene;
  private final TrailView view;

  TrailMarks(Scene scene, TrailView view) {
    this.scene = scene;
    this.view = view;
  }

  void draw() {
    view.board().trails().forEach(this::drawTrail);
    view.choiceDue().ifPresent(this::drawChoice);
    for (Side side : Side.values()) {
      drawRack(side);
    }
  }

  /** Each step is a mark of its own, so that a replay tells only how a trail changes. */
  private void drawTrail(Trail trail) {
    Side side = trail.piece().side();
    List<Square> squares = trail.squares();
    for (int i = 1; i < squares.size(); i++) {
      String step = line(squares.subList(i - 1, i + 1), "");
      scene.add(Layer.TRAIL_EDGES, step);
      scene.add(side == Side.WHITE ? Layer.WHITE_TRAILS : Layer.BLACK_TRAILS, step);
      drawBridge(side, squares.get(i - 1), squares.get(i));
    }
    scene.add(
        Layer.piecesOf(side), Scene.circle(scene.x(trail.tail()), scene.y(trail.tail()), 9, ""));
    Course course = trail.course();
    if (course != null) {
      int angle = 90 * course.ordinal() + (scene.bottom == Side.WHITE ? 0 : 180);
      String place =
          "translate("
              + scene.x(trail.head())
              + " "
              + scene.y(trail.head())
              + ") rotate("
              + angle
              + ")";
      scene.add(
          Layer.SIGNS,
          "<use xlink:href='#tc-course' transform='"
              + place
              + "' fill='#d9590b' stroke='#fff' stroke-width='1.2'/>");
    }
  }

  /** Lifts a rising diagonal over any that crosses it at a corner, since the two do not meet. */
  private void drawBridge(Side side, Square from, Square to) {
    if (to.file() - from.file() == to.rank() - from.rank()
        && view.board().trailAt(Square.of(from.file(), to.rank())).isPresent()
        && view.board().trailAt(Square.of(to.file(), from.rank())).isPresent()) {
      String corner =
          "<path d='M"
              + (scene.x(from) + scene.x(to)) / 2
              + " "
              + (scene.y(from) + scene.y(to)) / 2;
      String colour = side == Side.WHITE ? "#fffaf0" : "#3a4550";
      scene.add(
          Layer.BRIDGES,
          corner
              + "m-5 5l10-10' stroke='#1b232b' stroke-width='10'/>"
              + corner
              + "m-6 6l12-12' stroke='"
              + colour
              + "' stroke-width='6.6'/>");
    }
  }

  private void drawChoice(TrailMove route) {
    List<Square> way = new ArrayList<>(List.of(route.from()));
    way.addAll(route.path());
    String dots = " fill='none' stroke-dasharray='0.1 10'";
    scene.add(
        Layer.SIGNS,
        line(way, dots + " stroke='#fff' stroke-width='8'")
            + line(way, dots + " stroke='#c8234f' stroke-width='5.5'"));
    scene.add(
        Layer.SIGNS,
        Scene.circle(
            scene.x(route.to()),
            scene.y(route.to()),
            9,
            " fill='none' stroke='#c8234f' stroke-width='3'"));
    List<Trail> options = view.remnants(route);
    for (int i = 0; i < options.size(); i++) {
      String colour = OPTION_COLOURS.get(i);
      Square end = options.get(i).head();
      scene.add(Layer.REMNANTS, line(options.get(i).squares(), " stroke='" + colour + "'"));
      scene.add(Layer.SIGNS, Scene.badge(scene.x(end) + 20, scene.y(end) - 20, colour, i + 1));
    }
  }

  private String line(List<Square> squares, String style) {
    StringJoiner points = new StringJoiner(" ", "<polyline points='", "'" + style + "/>");
    squares.forEach(square -> points.add(scene.x(square) + "," + scene.y(square)));
    return points.toString();
  }

  private void drawRack(Side side) {
    int y = scene.bar(side);
    for (int slot = 0; slot < RACK.size(); slot++) {
      Piece piece = Piece.of(side, RACK.get(slot));
      int count = view.racks().count(piece);
      int x = Scene.RIGHT - 36 - 64 * (RACK.size() - 1 - slot);
      if (count > 0) {
        scene.piece(piece, x, y - 1, 0.6);
        scene.add(Layer.WORDS, Scene.text(x + 15, y + 3, "", "&#215;" + count));
      }
    }
  }
}
