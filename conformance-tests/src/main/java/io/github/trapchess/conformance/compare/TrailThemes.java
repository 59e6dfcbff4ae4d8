package io.github.trapchess.conformance.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Sketches Trail Chess positions whose trails are long, winding and in each other's way. */
final class TrailThemes {
  static final String RACKS = "QRRBBNNPPPPPPPPqrrbbnnpppppppp";

  static final String COURSES = "nesw";

  private final Map<Integer, String> pieces = new TreeMap<>();
  private final boolean[] held = new boolean[64];
  private final StringBuilder unused = new StringBuilder(RACKS);
  private final Dice dice;

  private TrailThemes(Dice dice) {
    this.dice = dice;
  }

  static String draw(Dice dice) {
    TrailThemes themes = new TrailThemes(dice);
    switch (dice.roll(0, 4)) {
      // A straight move through a winding trail leaves three remnants or more.
      case 0 -> themes.add("QRqrNnBb", 1, 2, 30).add(RACKS, 0, 4, 5);
      case 1 -> themes.add("PpPpPpRn", 4, 14, 5);
      // With few pieces a player is soon without a move.
      case 2 -> themes.add("PpPpNnBb", 1, 4, 3);
      case 3 -> themes.add("QRBNqrbn", 2, 6, 9).add("Pp", 0, 4, 6);
      default -> themes.add(RACKS, 6, 20, 6);
    }
    return themes.finish();
  }

  private TrailThemes add(String letters, int least, int most, int longest) {
    for (int left = dice.roll(least, most); left > 0; left--) {
      char letter = dice.pick(letters);
      int index = unused.indexOf(String.valueOf(letter));
      if (index >= 0) {
        unused.deleteCharAt(index);
        // A pawn may have become a queen.
        boolean promoted = "Pp".indexOf(letter) >= 0 && dice.percent(10);
        lay(promoted ? (char) (letter + 1) : letter, dice.roll(Math.max(2, longest / 3), longest));
      }
    }
    return this;
  }

  private void lay(char letter, int length) {
    int course = dice.roll(0, 3);
    boolean pawn = Character.toUpperCase(letter) == 'P';
    List<Integer> trail = new ArrayList<>();
    int square = dice.square();
    while (square != Grid.OFF && !held[square] && trail.size() < length) {
      held[square] = true;
      trail.add(square);
      square = pawn ? pawnStep(square, course) : step(square, Character.toUpperCase(letter));
    }
    if (trail.size() < 2) {
      trail.forEach(lone -> held[lone] = false);
      return;
    }
    String squares = trail.stream().map(Grid::name).collect(Collectors.joining());
    pieces.put(
        trail.get(trail.size() - 1),
        letter + ":" + squares + (pawn ? ":" + COURSES.charAt(course) : ""));
  }

  private int pawnStep(int from, int course) {
    int ahead = Grid.along(from, course, 1);
    int to = dice.percent(25) ? Grid.along(ahead, (course + 1) % 4, dice.roll(-1, 1)) : ahead;
    return Grid.along(to, course, 1) == Grid.OFF ? Grid.OFF : to;
  }

  private int step(int from, char type) {
    List<Integer> free =
        IntStream.range(type == 'B' ? 4 : 0, type == 'B' || type == 'Q' ? 8 : 4)
            .map(direction -> Grid.along(from, direction, 1))
            .filter(to -> to != Grid.OFF && !held[to])
            .boxed()
            .toList();
    return free.isEmpty() ? Grid.OFF : dice.pick(free);
  }

  /** Racks are mostly small, or placements would drown the moves that meet a trail. */
  private String finish() {
    int chance = dice.pick(List.of(0, 0, 0, 10, 10, 30));
    StringBuilder racks = new StringBuilder();
    unused.chars().filter(letter -> dice.percent(chance)).forEach(racks::appendCodePoint);
    return TrailTerrain.write(
        List.copyOf(pieces.values()), String.valueOf(dice.pick("wb")), racks.toString());
  }
}
