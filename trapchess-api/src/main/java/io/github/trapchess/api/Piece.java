package io.github.trapchess.api;

/** A kind of piece in a colour. */
public enum Piece {
  /** A white pawn. */
  WHITE_PAWN(Side.WHITE, PieceType.PAWN),
  /** A white knight. */
  WHITE_KNIGHT(Side.WHITE, PieceType.KNIGHT),
  /** A white bishop. */
  WHITE_BISHOP(Side.WHITE, PieceType.BISHOP),
  /** A white rook. */
  WHITE_ROOK(Side.WHITE, PieceType.ROOK),
  /** A white queen. */
  WHITE_QUEEN(Side.WHITE, PieceType.QUEEN),
  /** A white king. */
  WHITE_KING(Side.WHITE, PieceType.KING),
  /** A black pawn. */
  BLACK_PAWN(Side.BLACK, PieceType.PAWN),
  /** A black knight. */
  BLACK_KNIGHT(Side.BLACK, PieceType.KNIGHT),
  /** A black bishop. */
  BLACK_BISHOP(Side.BLACK, PieceType.BISHOP),
  /** A black rook. */
  BLACK_ROOK(Side.BLACK, PieceType.ROOK),
  /** A black queen. */
  BLACK_QUEEN(Side.BLACK, PieceType.QUEEN),
  /** A black king. */
  BLACK_KING(Side.BLACK, PieceType.KING);

  private static final Piece[] ALL = values();

  private final Side side;
  private final PieceType type;

  Piece(Side side, PieceType type) {
    this.side = side;
    this.type = type;
  }

  /**
   * {@return the piece of a side and a type}
   *
   * @param side its owner
   * @param type its kind
   */
  @SuppressWarnings("EnumOrdinal") // The three enums are frozen, and declared in the same order.
  public static Piece of(Side side, PieceType type) {
    return ALL[side.ordinal() * 6 + type.ordinal()];
  }

  /** {@return the owner} */
  public Side side() {
    return side;
  }

  /** {@return the kind} */
  public PieceType type() {
    return type;
  }

  /** {@return the FEN letter: a capital for White, a small one for Black} */
  public char letter() {
    return side == Side.WHITE ? type.letter() : Character.toLowerCase(type.letter());
  }
}
