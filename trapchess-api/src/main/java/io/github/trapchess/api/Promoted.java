package io.github.trapchess.api;

import java.util.Objects;

/**
 * A pawn was promoted.
 *
 * @param piece the new piece
 * @param square where
 */
public record Promoted(Piece piece, Square square) implements Event {
  /**
   * Checks that the parts are there.
   *
   * @param piece the new piece
   * @param square where
   */
  public Promoted {
    Objects.requireNonNull(piece, "piece");
    Objects.requireNonNull(square, "square");
  }

  @Override
  public String notation() {
    return "promoted " + piece.letter() + " " + square;
  }

  /** {@return the notation} */
  @Override
  public String toString() {
    return notation();
  }
}
