package io.github.trapchess.trail.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** All that the notation holds (L23). Its moves are worked out once, when first asked for. */
public final class Position {
  private static final String RACK_ORDER = "QRBNPqrbnp";

  private final List<Man> men;
  private final boolean white;
  private final String racks;
  private Map<String, Turn> turns;

  public Position(List<Man> men, boolean white, String racks) {
    this.men = men.stream().sorted(Comparator.comparing(man -> man.head().index())).toList();
    this.white = white;
    this.racks =
        racks
            .chars()
            .mapToObj(Character::toString)
            .sorted(Comparator.comparing(RACK_ORDER::indexOf))
            .collect(Collectors.joining());
  }

  /** Reads a position, or throws IllegalArgumentException if it is invalid (L24). */
  public static Position read(String text) {
    return PositionReader.read(text);
  }

  public List<Man> men() {
    return men;
  }

  public boolean white() {
    return white;
  }

  public String racks() {
    return racks;
  }

  public String text() {
    return String.join(
        " ",
        men.isEmpty() ? "-" : men.stream().map(Man::toString).collect(Collectors.joining(",")),
        white ? "w" : "b",
        racks.isEmpty() ? "-" : racks);
  }

  public List<String> legalMoves() {
    return List.copyOf(turns().keySet());
  }

  /** The winner and the reason (L5), or "" if play goes on. */
  public String outcome() {
    return turns().isEmpty() ? (white ? "black" : "white") + " no-move" : "";
  }

  /** The position after a move, which must be one of {@link #legalMoves}. */
  public Position after(String move) {
    return turns().get(move).after();
  }

  /** The events of a move, which must be one of {@link #legalMoves}. */
  public List<String> events(String move) {
    return turns().get(move).events();
  }

  public long perft(int depth) {
    if (depth <= 1) {
      return depth == 0 ? 1 : turns().size();
    }
    return legalMoves().stream().mapToLong(move -> after(move).perft(depth - 1)).sum();
  }

  private Map<String, Turn> turns() {
    if (turns == null) {
      Man[] holders = new Man[64];
      men.forEach(man -> man.trail().forEach(cell -> holders[cell.index()] = man));
      turns = new LinkedHashMap<>();
      for (Man mover : movers(holders)) {
        for (Route route : Route.of(mover)) {
          Turn.along(route, this, holders).forEach(turn -> turns.put(turn.text(), turn));
        }
      }
    }
    return turns;
  }

  /** The player's pieces on the board, and each piece of the rack on each free square (L3, L4). */
  private List<Man> movers(Man[] holders) {
    List<Man> movers = new ArrayList<>(men.stream().filter(man -> man.white() == white).toList());
    for (char letter : (white ? "QRBNP" : "qrbnp").toCharArray()) {
      for (Cell cell : Cell.ALL) {
        if (racks.indexOf(letter) < 0 || holders[cell.index()] != null) {
          continue;
        }
        if (Character.toUpperCase(letter) == 'P') {
          movers.add(new Man(letter, List.of(cell), cell.file() < 4 ? 'e' : 'w')); // L11
          movers.add(new Man(letter, List.of(cell), cell.rank() < 4 ? 'n' : 's'));
        } else {
          movers.add(new Man(letter, List.of(cell), Man.NO_COURSE));
        }
      }
    }
    return movers;
  }

  @Override
  public String toString() {
    return text();
  }
}
