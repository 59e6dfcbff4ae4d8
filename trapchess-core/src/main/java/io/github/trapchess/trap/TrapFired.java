package io.github.trapchess.trap;

import io.github.trapchess.api.Piece;
import io.github.trapchess.api.PieceType;
import io.github.trapchess.api.Square;
import java.util.Objects;

/**
 * A landing fired a trap (P7). A king takes a hit (P9), and any other piece is removed (P8).
 *
 * @param piece the piece that landed; after a promotion the new one
 * @param square where
 */
public record TrapFired(Piece piece, Square square) implements TrapEvent {
  /**
   * Checks that the parts are there.
   *
   * @param piece the piece that landed
   * @param square where
   */
  public TrapFired {
    Objects.requireNonNull(piece, "piece");
    Objects.requireNonNull(square, "square");
  }

  /** {@return whether a king took a hit and stays, rather than a piece being removed} */
  public boolean isKingHit() {
    return piece.type() == PieceType.KING;
  }

  @Override
  public String notation() {
    return (isKingHit() ? "trap-hit " : "trap-removed ") + piece.letter() + " " + square;
  }

  /** {@return the notation} */
  @Override
  public String toString() {
    return notation();
  }
}
