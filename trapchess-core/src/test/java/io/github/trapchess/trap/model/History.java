package io.github.trapchess.trap.model;

import java.util.ArrayList;
import java.util.List;

/** A game: its start and the turns since, from which the draws and the claims follow. */
public final class History {
  private final Position start;
  private final List<Turn> turns = new ArrayList<>();

  public History(Position start) {
    this.start = start;
  }

  public Position position() {
    return turns.isEmpty() ? start : turns.get(turns.size() - 1).after();
  }

  /** Plays a move, which must be one of {@link #legalMoves}, and gives its events. */
  public List<String> play(String move) {
    Turn turn = position().play(move);
    turns.add(turn);
    return turn.events();
  }

  public List<String> legalMoves() {
    return draw().isEmpty() ? position().legalMoves() : List.of();
  }

  /** The first ending of P16 to P22 that holds, or "" if play goes on. */
  public String outcome() {
    String ending = position().outcome();
    return ending.isEmpty() ? draw() : ending;
  }

  private String draw() {
    if (position().lacksMaterial()) {
      return "draw insufficient-material";
    }
    if (position().clock() >= 150) {
      return "draw seventy-five-moves";
    }
    return repetitions() >= 5 ? "draw fivefold-repetition" : "";
  }

  /** P25. */
  public List<String> claims() {
    List<String> claims = new ArrayList<>();
    if (position().clock() >= 100) {
      claims.add("fifty-moves");
    }
    if (repetitions() >= 3) {
      claims.add("threefold-repetition");
    }
    return claims.isEmpty() || outcome().isEmpty() ? claims : List.of();
  }

  /** How many times the present position has stood (P24). */
  public int repetitions() {
    int times = repeats(start) ? 1 : 0;
    for (Turn turn : turns) {
      times += repeats(turn.after()) ? 1 : 0;
    }
    return times;
  }

  private boolean repeats(Position earlier) {
    // Traps only ever go, so as many are left only if none fired in between.
    return earlier.chess().equals(position().chess())
        && earlier.traps().size() == position().traps().size();
  }

  /** What a spectator has learned of the traps. */
  public Spectator spectator() {
    Spectator spectator = new Spectator(start.trapsIn(true), start.trapsIn(false));
    turns.forEach(turn -> turn.landings().forEach(spectator::see));
    return spectator;
  }
}
