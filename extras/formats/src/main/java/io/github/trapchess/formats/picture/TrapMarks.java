package io.github.trapchess.formats.picture;

import io.github.trapchess.api.Piece;
import io.github.trapchess.api.PieceType;
import io.github.trapchess.api.Side;
import io.github.trapchess.api.Square;
import io.github.trapchess.trap.SquareStatus;
import io.github.trapchess.trap.TrapLayout;
import io.github.trapchess.trap.TrapView;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Draws what Trap chess adds to the pieces: what is known of each square, and the tallies. */
final class TrapMarks {
  private static final String RED = "#b3202c";
  private static final int CORNER = 20;

  private final Scene scene;
  private final TrapView view;

  TrapMarks(Scene scene, TrapView view) {
    this.scene = scene;
    this.view = view;
  }

  void draw(boolean withOdds, List<TrapLayout> revealed) {
    if (view.inCheck()) {
      Square king = view.board().squaresOf(Piece.of(view.toMove(), PieceType.KING)).get(0);
      scene.add(
          Layer.GROUND,
          Scene.circle(scene.x(king), scene.y(king), 28, " fill='#e0301e' fill-opacity='.55'"));
    }
    if (isPlainChess()) {
      return;
    }
    for (Square square : Square.values()) {
      drawKnowledge(square);
      if (withOdds) {
        drawOdds(square, view.odds(square));
      }
    }
    revealed.forEach(this::drawTraps);
    for (Side side : Side.values()) {
      drawTallies(side);
    }
    key(Layer.SIGNS, "clear", 1, 452);
    key(Layer.SIGNS, "fired", 0.34, 394);
    if (!revealed.isEmpty()) {
      key(Layer.STACKS, "trap", 0.32, 338);
    }
  }

  private boolean isPlainChess() {
    return Stream.of(Side.values()).allMatch(side -> view.trapsLeft(side) + view.hits(side) == 0)
        && Stream.of(Square.values()).allMatch(square -> view.firings(square) == 0);
  }

  private void drawKnowledge(Square square) {
    int x = scene.x(square);
    int y = scene.y(square);
    int firings = view.firings(square);
    if (firings > 0) {
      // A piece would hide the full-sized burst.
      boolean covered = view.board().pieceAt(square).isPresent();
      if (covered) {
        scene.add(Layer.SIGNS, Scene.use("fired", x - CORNER, y + CORNER, 0.42, ""));
      }
      scene.add(Layer.GROUND, Scene.use("fired", x, y, 1, ""));
    }
    if (firings > 1) {
      scene.add(Layer.SIGNS, Scene.badge(x - CORNER, y + CORNER, "#c9540a", firings));
    }
    if (view.status(square) == SquareStatus.CLEAR) {
      scene.add(Layer.SIGNS, Scene.use("clear", x + CORNER + 2, y + CORNER + 2, 1, ""));
    }
  }

  private void drawOdds(Square square, double chance) {
    if (chance > 0) {
      // Most odds are near 0.1, where a straight scale would show no differences.
      double heat = Math.sqrt(chance);
      double shade = (square.file() + square.rank()) % 2 == 0 ? 0.93 : 1;
      String colour =
          DoubleStream.of(255 - 25 * heat, 250 - 200 * heat, 235 - 215 * heat)
              .mapToObj(part -> Long.toString(Math.round(shade * part)))
              .collect(Collectors.joining(","));
      scene.fill(Layer.HEAT, square, " fill='rgb(" + colour + ")'");
      scene.add(
          Layer.ODDS, Scene.text(scene.x(square) - 28, scene.y(square) - 23, "", percent(chance)));
    }
  }

  private static String percent(double chance) {
    long rounded = Math.round(100 * chance);
    return rounded == 0 ? "&lt;1%" : rounded == 100 && chance < 1 ? "&gt;99%" : rounded + "%";
  }

  private void drawTraps(TrapLayout layout) {
    List<Square> squares = layout.reveal();
    for (Square square : squares) {
      int left = Collections.frequency(squares, square) - view.firings(square);
      if (left > 0) {
        scene.add(Layer.TRAPS, Scene.use("trap", scene.x(square), scene.y(square), 1, ""));
        scene.add(
            Layer.STACKS,
            Scene.badge(scene.x(square) + CORNER, scene.y(square) - CORNER, RED, left));
      }
    }
  }

  private void drawTallies(Side side) {
    int y = scene.bar(side);
    int traps = view.trapsLeft(side);
    scene.add(
        Layer.WORDS,
        Scene.text(Scene.LEFT + 64, y, "", traps + (traps == 1 ? " trap left" : " traps left")));
    int hits = view.hits(side);
    String words = hits == 0 ? "king not hit" : hits == 1 ? "king hit once" : "king hit twice";
    scene.add(Layer.WORDS, Scene.text(Scene.RIGHT - 50, y, " text-anchor='end'", words));
    for (int life = 0; life < 2; life++) {
      String style =
          " stroke='"
              + RED
              + "' stroke-width='1.5' fill='"
              + (life < 2 - hits ? RED : "none")
              + "'";
      scene.add(Layer.SIGNS, Scene.use("heart", Scene.RIGHT - 32 + 22 * life, y - 1, 1, style));
    }
  }

  private void key(Layer layer, String shape, double scale, int x) {
    String style = " font-weight='normal' text-anchor='start' fill='#4c5b67'";
    scene.add(
        layer,
        Scene.use(shape, x + 12, Scene.FOOT, scale, "")
            + Scene.text(x + 24, Scene.FOOT, style, shape));
  }
}
