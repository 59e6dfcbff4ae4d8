package io.github.trapchess.conformance.compare;

import io.github.trapchess.trail.TrailMove;
import io.github.trapchess.trail.TrailState;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Trail Chess, as the search sees it. */
final class TrailTerrain implements Terrain {
  private static final Map<String, List<String>> SIGNS =
      Map.of(
          "placed", List.of("L4"),
          "moved [QRBqrb]", List.of("L7"),
          "moved [Nn]", List.of("L8"),
          "moved [Pp]", List.of("L12", "L13"),
          "placed [Pp]", List.of("L11"),
          "captured", List.of("L10", "L16"),
          "promoted", List.of("L14"),
          "cut", List.of("L15", "L17", "L18", "L19"),
          // The piece that is cut is taken for the mover when it has the mover's letter.
          "moved (.).*cut \\1", List.of("L20"),
          "moved (.).*captured.*cut \\1", List.of("L21"));

  static String write(List<String> pieces, String side, String racks) {
    return (pieces.isEmpty() ? "-" : String.join(",", pieces))
        + " "
        + side
        + " "
        + (racks.isEmpty() ? "-" : racks);
  }

  @Override
  public String opening(Dice dice) {
    return write(List.of(), "w", TrailThemes.RACKS);
  }

  @Override
  public String sketch(Dice dice) {
    return TrailThemes.draw(dice);
  }

  @Override
  public String misspell(String position, Dice dice) {
    Parts parts = Parts.of(position);
    if (parts.pieces().isEmpty() || dice.percent(25)) {
      return write(dice.shuffled(parts.pieces()), parts.side(), overfull(parts, dice));
    }
    int index = dice.roll(0, parts.pieces().size() - 1);
    String piece = parts.pieces().get(index);
    String changed =
        switch (dice.roll(0, 6)) {
          case 0 -> dice.pick("QRBNPKqrbnp") + piece.substring(1);
          case 1 -> piece.substring(0, 2) + piece.substring(4);
          case 2 -> piece.replaceFirst(":.$", "") + dice.pick(List.of("", ":n", ":e", ":s", ":w"));
          default -> extended(piece, dice);
        };
    return parts.replacing(index, changed);
  }

  /** Returns racks at a limit of L24 or just past it: of all types together, or of one alone. */
  private static String overfull(Parts parts, Dice dice) {
    String racks = TrailThemes.RACKS;
    for (String piece : parts.pieces()) {
      racks = racks.replaceFirst(piece.substring(0, 1), "");
    }
    char more = dice.pick("QRBNPKqrbnp");
    return switch (dice.roll(0, 2)) {
      case 0 -> racks;
      case 1 -> racks + more;
      default -> racks.replaceAll("[^" + more + "]", "") + more;
    };
  }

  /** Lengthens a trail, heedless of the rules: by a step, by a leap, or as far as the edge. */
  private static String extended(String piece, Dice dice) {
    String trail = piece.replaceFirst(":.$", "");
    String course = piece.substring(trail.length());
    boolean toEdge = !course.isEmpty() && dice.percent(40);
    int direction = toEdge ? TrailThemes.COURSES.indexOf(course.charAt(1)) : dice.roll(0, 7);
    int head = Grid.parse(trail.substring(trail.length() - 2));
    int first = dice.percent(20) ? 2 : 1;
    return IntStream.rangeClosed(first, toEdge ? 7 : first)
        .map(steps -> Grid.along(head, direction, steps))
        .filter(square -> square != Grid.OFF)
        .mapToObj(Grid::name)
        .collect(Collectors.joining("", trail, course));
  }

  @Override
  public String temptation(String position, Dice dice) {
    Parts parts = Parts.of(position);
    boolean placed = parts.pieces().isEmpty() || dice.percent(25);
    String piece =
        placed ? dice.pick("QRBNP") + Grid.name(dice.square()) : dice.pick(parts.pieces());
    String trail = piece.replaceFirst(":.$", "");
    int from = Grid.parse(trail.substring(trail.length() - 2));
    List<Integer> route = new ArrayList<>(List.of(from));
    if (Character.toUpperCase(piece.charAt(0)) == 'N') {
      int direction = dice.roll(0, 3);
      int first = dice.roll(1, 2);
      route.add(Grid.along(from, direction, first));
      route.add(Grid.along(route.get(1), (direction + dice.pick(List.of(1, 3))) % 4, 3 - first));
    } else {
      boolean pawn = Character.toUpperCase(piece.charAt(0)) == 'P';
      route.add(Grid.along(from, dice.roll(0, 7), dice.roll(1, pawn ? 2 : 5)));
    }
    return (placed ? piece.charAt(0) + "@" : "")
        + route.stream()
            .map(square -> Grid.name(square == Grid.OFF ? dice.square() : square))
            .collect(Collectors.joining());
  }

  @Override
  public List<String> simpler(String position) {
    Parts parts = Parts.of(position);
    Set<String> positions = new LinkedHashSet<>();
    positions.add(write(parts.pieces(), parts.side(), ""));
    IntStream.range(0, parts.pieces().size())
        .forEach(index -> positions.add(parts.replacing(index, "")));
    for (int index = 0; index < parts.racks().length(); index++) {
      String racks = new StringBuilder(parts.racks()).deleteCharAt(index).toString();
      positions.add(write(parts.pieces(), parts.side(), racks));
    }
    for (int index = 0; index < parts.pieces().size(); index++) {
      String shorter = parts.pieces().get(index).replaceFirst(":[a-h][1-8](?=[a-h][1-8]..)", ":");
      positions.add(parts.replacing(index, shorter));
    }
    positions.remove(position);
    return List.copyOf(positions);
  }

  @Override
  public Function<String, String> preview(String position, List<String> legal) {
    TrailState state = TrailState.parse(position);
    return move -> {
      String route = move.substring(0, move.indexOf('/') + 1);
      long remnants = route.isEmpty() ? 0 : legal.stream().filter(m -> m.startsWith(route)).count();
      return Steering.outline(state.play(TrailMove.parse(move))) + " " + remnants;
    };
  }

  @Override
  public void cite(List<String> events, Set<String> rules) {
    String told = String.join(",", events);
    rules.add("L3");
    SIGNS.forEach(
        (sign, cited) -> {
          if (Pattern.compile(sign).matcher(told).find()) {
            rules.addAll(cited);
          }
        });
  }

  /** The three fields of a position, with nothing for a dash. */
  private record Parts(List<String> pieces, String side, String racks) {
    static Parts of(String position) {
      String[] fields = position.split(" ", -1);
      List<String> pieces = fields[0].equals("-") ? List.of() : List.of(fields[0].split(",", -1));
      return new Parts(pieces, fields[1], fields[2].replace("-", ""));
    }

    /** Writes the position with another piece in place of one; an empty text takes it away. */
    String replacing(int index, String piece) {
      List<String> changed = new ArrayList<>(pieces);
      changed.set(index, piece);
      changed.removeIf(String::isEmpty);
      return write(changed, side, racks);
    }
  }
}
