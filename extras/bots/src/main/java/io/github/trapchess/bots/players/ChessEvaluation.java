package io.github.trapchess.bots.players;

import io.github.trapchess.api.PieceType;
import io.github.trapchess.api.Side;
import io.github.trapchess.api.Square;
import io.github.trapchess.trap.TrapSearcher;

/** A guess at who stands better on the visible board of Trap chess. */
final class ChessEvaluation {
  /** By the ranks that a pawn has behind it. */
  private static final int[] PAWN_BONUS = {0, 0, 4, 10, 22, 45, 90, 0};

  /** The enemy material below which a king leaves its shelter. */
  private static final int ENDGAME = 1500;

  private ChessEvaluation() {}

  /** Scores a position for the player to move. */
  static int of(TrapSearcher searcher) {
    Side side = searcher.toMove();
    int own = material(searcher, side);
    int other = material(searcher, side.opponent());
    int score =
        own
            - other
            + placing(searcher, side, own, other)
            - placing(searcher, side.opponent(), other, own);
    // A lead fades as the draw of P21 nears, so the leader pushes a pawn or captures.
    return score * (300 - Math.min(150, searcher.halfmoveClock())) / 300;
  }

  private static int material(TrapSearcher searcher, Side side) {
    int material = 0;
    for (PieceType type : Material.TYPES) {
      material += Material.value(type) * Long.bitCount(searcher.pieces(side, type));
    }
    return material;
  }

  private static int placing(TrapSearcher searcher, Side side, int own, int other) {
    int score = 2 * Long.bitCount(searcher.attacks(side));
    for (long rest = searcher.pieces(side, PieceType.PAWN); rest != 0; rest &= rest - 1) {
      int rank = first(rest).rank();
      score += PAWN_BONUS[side == Side.WHITE ? rank : 7 - rank];
    }
    long minors = searcher.pieces(side, PieceType.KNIGHT) | searcher.pieces(side, PieceType.BISHOP);
    for (long rest = minors; rest != 0; rest &= rest - 1) {
      score += 6 * centrality(first(rest));
    }
    Square king = first(searcher.pieces(side, PieceType.KING));
    if (other > ENDGAME) {
      return score - 8 * centrality(king);
    }
    score += 5 * centrality(king);
    if (own > other + 300) {
      // To mate, drive the other king to the edge and bring one's own.
      Square prey = first(searcher.pieces(side.opponent(), PieceType.KING));
      int distance = Math.abs(king.file() - prey.file()) + Math.abs(king.rank() - prey.rank());
      score += 15 * (6 - centrality(prey)) + 8 * (14 - distance);
    }
    return score;
  }

  /** Returns 0 for a corner, and up to 6 for the centre. */
  private static int centrality(Square square) {
    return Math.min(square.file(), 7 - square.file()) + Math.min(square.rank(), 7 - square.rank());
  }

  private static Square first(long squares) {
    return Square.ofIndex(Long.numberOfTrailingZeros(squares));
  }
}
