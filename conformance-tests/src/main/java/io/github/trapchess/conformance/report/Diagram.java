package io.github.trapchess.conformance.report;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Draws a position from its text alone. The cores would refuse an invalid one, and those are just
 * the ones that a failure has to show.
 */
final class Diagram {
  private static final Pattern RANK = Pattern.compile("[A-Za-z1-8]{1,8}");
  private static final Pattern SQUARE = Pattern.compile("[a-h][1-8]");
  private static final Pattern TRAIL = Pattern.compile("([A-Za-z]):([a-h1-8]+).*");
  private static final String STEPS = "/v\\<?>\\^/";

  private final char[] marks = ".".repeat(64).toCharArray();
  private final boolean[] traps = new boolean[64];

  private Diagram() {}

  /** Returns nine lines of equal width, or none if the text has no likeness to a position. */
  static List<String> of(String variant, String position) {
    String[] fields = position.strip().split("\\s+", 9);
    Diagram diagram = new Diagram();
    boolean drawn = variant.equals("trail") ? diagram.trails(fields[0]) : diagram.chess(fields);
    return drawn ? diagram.lines() : List.of();
  }

  static String legend(String variant) {
    return variant.equals("trail")
        ? "a letter is a piece; ^ v < > / \\ are its trail"
        : "* is a trap, or a stack of them";
  }

  private boolean chess(String[] fields) {
    String[] ranks = fields[0].split("/", 9);
    if (ranks.length != 8 || !Stream.of(ranks).allMatch(RANK.asMatchPredicate())) {
      return false;
    }
    for (int row = 0; row < 8; row++) {
      int file = 0;
      for (int index = 0; index < ranks[row].length() && file < 8; index++) {
        char letter = ranks[row].charAt(index);
        if (letter <= '8') {
          file += letter - '0';
        } else {
          marks[(7 - row) * 8 + file++] = letter;
        }
      }
    }
    squares(fields.length > 6 ? fields[6] : "").forEach(square -> traps[square] = true);
    return true;
  }

  private boolean trails(String pieces) {
    boolean any = pieces.equals("-");
    for (String piece : pieces.split(",", 65)) {
      Matcher parts = TRAIL.matcher(piece);
      List<Integer> trail = parts.matches() ? squares(parts.group(2)) : List.of();
      for (int index = 0; index < trail.size(); index++) {
        int square = trail.get(index);
        marks[square] =
            index == trail.size() - 1 ? piece.charAt(0) : step(square, trail.get(index + 1));
        any = true;
      }
    }
    return any;
  }

  private static char step(int from, int to) {
    return STEPS.charAt(
        4 + 3 * Integer.signum(to / 8 - from / 8) + Integer.signum(to % 8 - from % 8));
  }

  private static List<Integer> squares(String text) {
    return SQUARE
        .matcher(text)
        .results()
        .limit(200)
        .map(name -> name.group().charAt(0) - 'a' + 8 * (name.group().charAt(1) - '1'))
        .toList();
  }

  private List<String> lines() {
    List<String> lines = new ArrayList<>();
    for (int rank = 7; rank >= 0; rank--) {
      StringBuilder line = new StringBuilder().append(rank + 1).append("  ");
      for (int square = 8 * rank; square < 8 * rank + 8; square++) {
        line.append(marks[square]).append(traps[square] ? '*' : ' ');
      }
      lines.add(line.toString());
    }
    lines.add("   a b c d e f g h ");
    return lines;
  }
}
