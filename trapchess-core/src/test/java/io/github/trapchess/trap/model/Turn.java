package io.github.trapchess.trap.model;

import static io.github.trapchess.trap.model.Grid.EMPTY;
import static io.github.trapchess.trap.model.Grid.letter;
import static io.github.trapchess.trap.model.Grid.name;

import java.util.ArrayList;
import java.util.List;

/** One move played out step by step: the move, the capture, the promotion, then each landing. */
public final class Turn {
  private static final int LAST_CLOCK = 999_999_999;

  private final List<String> events = new ArrayList<>();
  private final List<Landing> landings = new ArrayList<>();
  private final List<Integer> traps;
  private final Position after;
  private Grid grid;
  private int hits;

  /** A piece came down on a square, and a trap fired or did not. */
  public record Landing(int square, boolean fired) {}

  Turn(Position before, String move) {
    Chess chess = before.chess();
    boolean white = chess.white();
    int from = Grid.square(move.substring(0, 2));
    int to = Grid.square(move.substring(2, 4));
    int middle = (from + to) / 2;
    traps = new ArrayList<>(before.traps());
    hits = before.hits(white);
    grid = chess.moved(from, to);

    tell("moved", chess.grid().at(from), name(from) + " " + name(to));
    if (chess.isCastling(from, to)) {
      tell("moved", letter('R', white), name(Chess.corner(from, to)) + " " + name(middle));
    }
    char captured = chess.grid().at(chess.victim(from, to));
    if (captured != EMPTY) {
      tell("captured", captured, name(chess.victim(from, to)));
    }
    if (move.length() == 5) {
      grid = grid.with(to, letter(Character.toUpperCase(move.charAt(4)), white)); // P13
      tell("promoted", grid.at(to), name(to));
    }
    land(to);
    if (chess.isCastling(from, to)) {
      land(middle); // P10, P11
    }

    boolean pawn = chess.grid().kindAt(from) == 'P';
    boolean resets = pawn || captured != EMPTY || traps.size() < before.traps().size(); // P23
    int enPassant = pawn && Math.abs(to - from) == 16 ? middle : Chess.NONE;
    after =
        new Position(
            Chess.tidied(grid, !white, chess.castling(), enPassant),
            resets ? 0 : Math.min(LAST_CLOCK, before.clock() + 1),
            Math.min(LAST_CLOCK, before.moveNumber() + (white ? 0 : 1)),
            List.copyOf(traps),
            white ? hits : before.whiteHits(),
            white ? before.blackHits() : hits);
  }

  private void land(int square) {
    boolean fired = traps.remove(Integer.valueOf(square)); // P7
    landings.add(new Landing(square, fired));
    if (fired && grid.kindAt(square) == 'K') {
      tell("trap-hit", grid.at(square), name(square)); // P9
      hits++;
    } else if (fired) {
      tell("trap-removed", grid.at(square), name(square)); // P8
      grid = grid.with(square, EMPTY);
    }
  }

  private void tell(String event, char piece, String squares) {
    events.add(event + " " + piece + " " + squares);
  }

  public Position after() {
    return after;
  }

  public List<String> events() {
    return events;
  }

  public List<Landing> landings() {
    return landings;
  }
}
