package io.github.trapchess.bots.players;

import io.github.trapchess.api.PieceType;
import io.github.trapchess.api.Side;
import io.github.trapchess.api.Square;
import io.github.trapchess.trail.Course;
import io.github.trapchess.trail.TrailSearcher;
import java.util.Objects;

/**
 * A guess at who stands better in Trail Chess: material, room to move, and pawns near their goal.
 */
final class TrailEvaluation {
  /** By the steps that a pawn still needs to become a queen (L14). */
  private static final int[] PAWN_BONUS = {0, 160, 60, 25, 10, 0, 0, 0};

  private TrailEvaluation() {}

  /** Scores a position for the player to move. */
  static int of(TrailSearcher searcher) {
    Side side = searcher.toMove();
    return worth(searcher, side) - worth(searcher, side.opponent());
  }

  private static int worth(TrailSearcher searcher, Side side) {
    int worth = 0;
    for (PieceType type : Material.TYPES) {
      int onBoard = Long.bitCount(searcher.pieces(side, type));
      // A piece in the rack is safe, but does nothing, and may find no room later (L4).
      worth += Material.value(type) * (10 * onBoard + 9 * searcher.inRack(side, type)) / 10;
    }
    for (long rest = searcher.pieces(side, PieceType.PAWN); rest != 0; rest &= rest - 1) {
      Square square = Square.ofIndex(Long.numberOfTrailingZeros(rest));
      worth += PAWN_BONUS[stepsLeft(square, Objects.requireNonNull(searcher.courseAt(square)))];
    }
    long attacks = searcher.attacks(side);
    return worth
        + 3 * Long.bitCount(attacks)
        + 15 * Long.bitCount(attacks & searcher.pieces(side.opponent()));
  }

  private static int stepsLeft(Square square, Course course) {
    return switch (course) {
      case NORTH -> 7 - square.rank();
      case EAST -> 7 - square.file();
      case SOUTH -> square.rank();
      case WEST -> square.file();
    };
  }
}
