package io.github.trapchess.examples.swing;

import io.github.trapchess.api.Piece;
import io.github.trapchess.api.Side;
import io.github.trapchess.api.Square;
import io.github.trapchess.trail.Trail;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that the window shows at one moment. A table fills it in, and painters only read it. */
final class Scene {
  /** A button for an answer that is not given on the board. */
  record Answer(String label, Runnable action) {}

  /** A line to choose: a knight's path or a remnant, with the square on which its number stands. */
  record Option(List<Square> line, Square handle) {}

  /** The side at the bottom. */
  final Side near;

  final Map<Square, Piece> pieces = new EnumMap<>(Square.class);
  final Map<Mark, Set<Square>> marks = new EnumMap<>(Mark.class);
  final List<Trail> trails = new ArrayList<>();
  final List<Option> options = new ArrayList<>();

  /** Traps that may be seen, a stack once per trap: one's own while placing, and all at the end. */
  final List<Square> traps = new ArrayList<>();

  final Map<Square, Double> odds = new EnumMap<>(Square.class);

  /** The pieces that a pawn may become, on the squares that choose them. */
  final Map<Square, Piece> offers = new EnumMap<>(Square.class);

  final Map<Piece, Integer> racks = new EnumMap<>(Piece.class);
  final Map<Side, String> names = new EnumMap<>(Side.class);
  final Map<Side, String> tallies = new EnumMap<>(Side.class);
  final List<Answer> answers = new ArrayList<>();

  /** The side that must act, unless the game is over. */
  @Nullable Side active;

  /** The piece that has been taken from a rack. */
  @Nullable Piece held;

  /** Words that cover the board while the mouse changes hands; else empty. */
  String curtain = "";

  String headline = "";
  String hint = "";

  /** Why the last click was refused, or another warning; else empty. */
  String notice = "";

  Scene(Side near) {
    this.near = near;
    for (Mark mark : Mark.values()) {
      marks.put(mark, EnumSet.noneOf(Square.class));
    }
  }

  void mark(Mark mark, Square square) {
    marked(mark).add(square);
  }

  Set<Square> marked(Mark mark) {
    return Objects.requireNonNull(marks.get(mark));
  }

  void say(String newHeadline, String newHint) {
    headline = newHeadline;
    hint = newHint;
  }
}
