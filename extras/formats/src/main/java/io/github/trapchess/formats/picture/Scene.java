package io.github.trapchess.formats.picture;

import io.github.trapchess.api.Event;
import io.github.trapchess.api.Moved;
import io.github.trapchess.api.Outcome;
import io.github.trapchess.api.Piece;
import io.github.trapchess.api.Side;
import io.github.trapchess.api.Square;
import io.github.trapchess.api.View;
import io.github.trapchess.trail.TrailView;
import io.github.trapchess.trap.TrapLayout;
import io.github.trapchess.trap.TrapView;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The marks of one position, and the geometry of the board: a bar for each player frames it. */
public final class Scene {
  static final int SQUARE = 60;
  static final int LEFT = 24;
  static final int TOP = 48;
  static final int RIGHT = LEFT + 8 * SQUARE;
  static final int BOTTOM = TOP + 8 * SQUARE;
  static final int WIDTH = RIGHT + LEFT;
  static final int HEIGHT = BOTTOM + 88;

  /** The middle of the line at the foot, which has the state of play and the key. */
  static final int FOOT = HEIGHT - 18;

  final Set<Mark> marks = new LinkedHashSet<>();
  final Side bottom;

  private Scene(Side bottom) {
    this.bottom = bottom;
  }

  /**
   * Draws a public view. Of the layouts, which are as at the start, it shows what has not fired.
   */
  public static Scene of(View<?> view, Side bottom, boolean odds, List<TrapLayout> revealed) {
    Scene scene = new Scene(bottom);
    scene.drawLastMove(view);
    if (view instanceof TrailView trail) {
      new TrailMarks(scene, trail).draw();
    } else {
      new TrapMarks(scene, (TrapView) view).draw(odds, revealed);
    }
    for (Square square : Square.values()) {
      view.board()
          .pieceAt(square)
          .ifPresent(piece -> scene.piece(piece, scene.x(square), scene.y(square), 1));
    }
    for (Side side : Side.values()) {
      scene.add(Layer.WORDS, text(LEFT, scene.bar(side), " font-weight='bold'", side.toString()));
    }
    scene.add(Layer.WORDS, text(LEFT, FOOT, " font-size='13'", status(view)));
    return scene;
  }

  private void drawLastMove(View<?> view) {
    for (Event event : view.lastEvents()) {
      if (event instanceof Moved moved) {
        fill(Layer.LAST_MOVE, moved.from(), "");
        (view instanceof TrailView ? moved.path() : List.of(moved.to()))
            .forEach(square -> fill(Layer.LAST_MOVE, square, ""));
      }
    }
  }

  /** Returns the state of play in words. A reason's id has no character that markup minds. */
  public static String status(View<?> view) {
    Optional<Outcome> outcome = view.outcome();
    if (outcome.isPresent()) {
      return outcome.get().toString().replace(" (unspecified)", "");
    }
    if (view instanceof TrapView trap && !trap.layoutsDue().isEmpty()) {
      return "Traps are being placed";
    }
    boolean choosing = view instanceof TrailView trail && trail.choiceDue().isPresent();
    return view.toMove() + (choosing ? " to choose a remnant" : " to move");
  }

  /** Returns the middle of a square, from the left. */
  int x(Square square) {
    return LEFT + SQUARE / 2 + SQUARE * (bottom == Side.WHITE ? square.file() : 7 - square.file());
  }

  /** Returns the middle of a square, from the top. */
  int y(Square square) {
    return TOP + SQUARE / 2 + SQUARE * (bottom == Side.WHITE ? 7 - square.rank() : square.rank());
  }

  /** Returns the middle of a player's bar, from the top. */
  int bar(Side side) {
    return side == bottom ? BOTTOM + 38 : TOP / 2 + 1;
  }

  void add(Layer layer, String markup) {
    marks.add(new Mark(layer, markup));
  }

  void fill(Layer layer, Square square, String style) {
    add(
        layer,
        "<rect x='"
            + (x(square) - SQUARE / 2)
            + "' y='"
            + (y(square) - SQUARE / 2)
            + "' width='60' height='60'"
            + style
            + "/>");
  }

  /** Draws a piece around a middle. */
  void piece(Piece piece, int x, int y, double scale) {
    int half = (int) (scale * SQUARE / 2);
    add(
        Layer.piecesOf(piece.side()),
        use(String.valueOf(piece.type().letter()), x - half, y - half, scale, ""));
  }

  /** Returns the markup that places a shape of the artwork. */
  static String use(String shape, int x, int y, double scale, String style) {
    String place =
        scale == 1
            ? "x='" + x + "' y='" + y
            : "transform='translate(" + x + " " + y + ") scale(" + scale + ")";
    return "<use xlink:href='#tc-" + shape + "' " + place + "'" + style + "/>";
  }

  /** Returns the markup of a line of text whose middle is at a height. */
  static String text(int x, int y, String style, String words) {
    return "<text x='" + x + "' y='" + (y + 4) + "'" + style + ">" + words + "</text>";
  }

  static String circle(int x, int y, int radius, String style) {
    return "<circle cx='" + x + "' cy='" + y + "' r='" + radius + "'" + style + "/>";
  }

  /** Returns the markup of a number on a disc. */
  static String badge(int x, int y, String colour, int number) {
    return circle(x, y, 9, " fill='" + colour + "' stroke='#fff'")
        + text(x, y, "", Integer.toString(number));
  }
}
