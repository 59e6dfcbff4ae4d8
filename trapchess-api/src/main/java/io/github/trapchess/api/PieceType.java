package io.github.trapchess.api;

/** A kind of piece, without its colour. */
public enum PieceType {
  /** A pawn. */
  PAWN('P'),
  /** A knight. */
  KNIGHT('N'),
  /** A bishop. */
  BISHOP('B'),
  /** A rook. */
  ROOK('R'),
  /** A queen. */
  QUEEN('Q'),
  /** A king, which Trail Chess does not have. */
  KING('K');

  private final char letter;

  PieceType(char letter) {
    this.letter = letter;
  }

  /** {@return the capital letter, such as {@code N}} */
  public char letter() {
    return letter;
  }
}
