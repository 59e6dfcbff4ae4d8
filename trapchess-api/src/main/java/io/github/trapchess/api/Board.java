package io.github.trapchess.api;

import java.util.List;
import java.util.Optional;

/** The pieces on a board. Immutable. Only this library implements it. */
public interface Board {
  /**
   * {@return the piece that stands on a square, if any}
   *
   * @param square the square
   */
  Optional<Piece> pieceAt(Square square);

  /**
   * {@return the squares on which a piece stands, in square order}
   *
   * @param piece the piece
   */
  List<Square> squaresOf(Piece piece);
}
