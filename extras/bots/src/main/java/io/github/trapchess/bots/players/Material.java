package io.github.trapchess.bots.players;

import static java.util.Objects.requireNonNull;

import io.github.trapchess.api.Piece;
import io.github.trapchess.api.PieceType;
import io.github.trapchess.api.Searcher;
import io.github.trapchess.trail.TrailSearcher;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What pieces are worth, in hundredths of a pawn. */
final class Material {
  /** The types that can be won and lost. */
  static final List<PieceType> TYPES =
      List.of(PieceType.PAWN, PieceType.KNIGHT, PieceType.BISHOP, PieceType.ROOK, PieceType.QUEEN);

  private Material() {}

  static int value(@Nullable PieceType type) {
    if (type == null) {
      return 0;
    }
    return switch (type) {
      case PAWN -> 100;
      case KNIGHT -> 300;
      case BISHOP -> 320;
      case ROOK -> 500;
      case QUEEN -> 900;
      case KING -> 0;
    };
  }

  /** Returns what a move wins at once by landing: a capture and a promotion. */
  static int gain(Searcher<?, ?> searcher, int move) {
    PieceType promotion = searcher.promotion(move);
    return value(searcher.captured(move))
        + (promotion == null ? 0 : value(promotion) - value(PieceType.PAWN));
  }

  /** Returns what a move wins at once, with the friend or enemy that its cut removes (L19). */
  static int gainWithCut(TrailSearcher searcher, int move) {
    int gain = gain(searcher, move);
    if (searcher.eliminates(move)) {
      Piece victim = requireNonNull(searcher.pieceAt(requireNonNull(searcher.cut(move))));
      gain += victim.side() == searcher.toMove() ? -value(victim.type()) : value(victim.type());
    }
    return gain;
  }
}
