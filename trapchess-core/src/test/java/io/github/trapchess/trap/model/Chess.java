package io.github.trapchess.trap.model;

import static io.github.trapchess.trap.model.Grid.EMPTY;
import static io.github.trapchess.trap.model.Grid.file;
import static io.github.trapchess.trap.model.Grid.letter;
import static io.github.trapchess.trap.model.Grid.name;
import static io.github.trapchess.trap.model.Grid.rank;

import java.util.ArrayList;
import java.util.List;

/**
 * Ordinary chess on the visible board (P5). Two positions repeat when these parts are equal (P24).
 *
 * @param castling the rights that are left, in the order KQkq
 * @param enPassant the square of a legal en passant capture, or {@link #NONE}
 */
public record Chess(Grid grid, boolean white, String castling, int enPassant) {
  static final int NONE = -1;

  /** Drops the castling rights and the en passant square that the board does not bear out (P29). */
  static Chess tidied(Grid grid, boolean white, String castling, int enPassant) {
    StringBuilder rights = new StringBuilder();
    for (char right : "KQkq".toCharArray()) {
      boolean owner = Character.isUpperCase(right);
      int home = owner ? 0 : 56;
      int corner = home + (Character.toUpperCase(right) == 'K' ? 7 : 0);
      if (castling.indexOf(right) >= 0
          && grid.at(home + 4) == letter('K', owner)
          && grid.at(corner) == letter('R', owner)) {
        rights.append(right);
      }
    }
    Chess given = new Chess(grid, white, rights.toString(), enPassant);
    return given.canTakeEnPassant() ? given : new Chess(grid, white, rights.toString(), NONE);
  }

  private boolean canTakeEnPassant() {
    if (enPassant == NONE
        || rank(enPassant) != (white ? 5 : 2)
        || grid.at(enPassant) != EMPTY
        || grid.at(enPassant - forward()) != letter('P', !white)) {
      return false;
    }
    for (int from = 0; from < 64; from++) {
      if (grid.at(from) == letter('P', white) && allows(from, enPassant)) {
        return true;
      }
    }
    return false;
  }

  List<String> moves() {
    List<String> moves = new ArrayList<>();
    for (int from = 0; from < 64; from++) {
      for (int to = 0; to < 64 && grid.holds(from, white); to++) {
        if (!allows(from, to)) {
          continue;
        }
        boolean promotes = grid.kindAt(from) == 'P' && (rank(to) == 0 || rank(to) == 7);
        for (String suffix : promotes ? List.of("q", "r", "b", "n") : List.of("")) {
          moves.add(name(from) + name(to) + suffix);
        }
      }
    }
    return moves;
  }

  private boolean allows(int from, int to) {
    return !grid.holds(to, white) && reaches(from, to) && !moved(from, to).inCheck(white);
  }

  private boolean reaches(int from, int to) {
    if (isCastling(from, to)) {
      return mayCastle(from, to);
    }
    if (grid.kindAt(from) != 'P') {
      return grid.attacks(from, to);
    }
    if (grid.attacks(from, to)) {
      return grid.at(to) != EMPTY || to == enPassant;
    }
    boolean twoSteps = rank(from) == (white ? 1 : 6) && to == from + 2 * forward();
    return (to == from + forward() || twoSteps)
        && grid.at(to) == EMPTY
        && grid.emptyBetween(from, to);
  }

  boolean isCastling(int from, int to) {
    return grid.kindAt(from) == 'K' && from == (white ? 4 : 60) && Math.abs(to - from) == 2;
  }

  private boolean mayCastle(int from, int to) {
    return castling.indexOf(letter(to > from ? 'K' : 'Q', white)) >= 0
        && grid.emptyBetween(from, corner(from, to))
        && !grid.attacked(from, !white)
        && !grid.attacked((from + to) / 2, !white);
  }

  static int corner(int kingFrom, int kingTo) {
    return kingTo > kingFrom ? kingFrom + 3 : kingFrom - 4;
  }

  /** The square of the piece that a move would capture. It is empty if there is none. */
  int victim(int from, int to) {
    boolean inPassing = grid.kindAt(from) == 'P' && to == enPassant && file(from) != file(to);
    return inPassing ? to - forward() : to;
  }

  /** The board after a move, before any promotion or firing. */
  Grid moved(int from, int to) {
    Grid after = grid.with(victim(from, to), EMPTY).with(from, EMPTY).with(to, grid.at(from));
    return isCastling(from, to)
        ? after.with(corner(from, to), EMPTY).with((from + to) / 2, letter('R', white))
        : after;
  }

  private int forward() {
    return white ? 8 : -8;
  }
}
