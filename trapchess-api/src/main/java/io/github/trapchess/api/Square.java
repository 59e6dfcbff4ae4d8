package io.github.trapchess.api;

/** A square of the board, in the order a1, b1 … h1, a2 … h8. */
public enum Square {
  /** The square a1. */
  A1,
  /** The square b1. */
  B1,
  /** The square c1. */
  C1,
  /** The square d1. */
  D1,
  /** The square e1. */
  E1,
  /** The square f1. */
  F1,
  /** The square g1. */
  G1,
  /** The square h1. */
  H1,
  /** The square a2. */
  A2,
  /** The square b2. */
  B2,
  /** The square c2. */
  C2,
  /** The square d2. */
  D2,
  /** The square e2. */
  E2,
  /** The square f2. */
  F2,
  /** The square g2. */
  G2,
  /** The square h2. */
  H2,
  /** The square a3. */
  A3,
  /** The square b3. */
  B3,
  /** The square c3. */
  C3,
  /** The square d3. */
  D3,
  /** The square e3. */
  E3,
  /** The square f3. */
  F3,
  /** The square g3. */
  G3,
  /** The square h3. */
  H3,
  /** The square a4. */
  A4,
  /** The square b4. */
  B4,
  /** The square c4. */
  C4,
  /** The square d4. */
  D4,
  /** The square e4. */
  E4,
  /** The square f4. */
  F4,
  /** The square g4. */
  G4,
  /** The square h4. */
  H4,
  /** The square a5. */
  A5,
  /** The square b5. */
  B5,
  /** The square c5. */
  C5,
  /** The square d5. */
  D5,
  /** The square e5. */
  E5,
  /** The square f5. */
  F5,
  /** The square g5. */
  G5,
  /** The square h5. */
  H5,
  /** The square a6. */
  A6,
  /** The square b6. */
  B6,
  /** The square c6. */
  C6,
  /** The square d6. */
  D6,
  /** The square e6. */
  E6,
  /** The square f6. */
  F6,
  /** The square g6. */
  G6,
  /** The square h6. */
  H6,
  /** The square a7. */
  A7,
  /** The square b7. */
  B7,
  /** The square c7. */
  C7,
  /** The square d7. */
  D7,
  /** The square e7. */
  E7,
  /** The square f7. */
  F7,
  /** The square g7. */
  G7,
  /** The square h7. */
  H7,
  /** The square a8. */
  A8,
  /** The square b8. */
  B8,
  /** The square c8. */
  C8,
  /** The square d8. */
  D8,
  /** The square e8. */
  E8,
  /** The square f8. */
  F8,
  /** The square g8. */
  G8,
  /** The square h8. */
  H8;

  private static final Square[] ALL = values();

  private final String text =
      String.valueOf(new char[] {(char) ('a' + file()), (char) ('1' + rank())});

  /**
   * {@return the square on a file and a rank}
   *
   * @param file from 0 (file a) to 7
   * @param rank from 0 (rank 1) to 7
   * @throws IllegalArgumentException if there is no such square
   */
  public static Square of(int file, int rank) {
    if (((file | rank) & ~7) != 0) {
      throw new IllegalArgumentException(
          "a file and a rank run from 0 to 7, but are " + file + " and " + rank);
    }
    return ALL[rank * 8 + file];
  }

  /**
   * {@return the square with an index}
   *
   * @param index from 0 (a1) to 63 (h8)
   * @throws IllegalArgumentException if there is no such square
   */
  public static Square ofIndex(int index) {
    if ((index & ~63) != 0) {
      throw new IllegalArgumentException("a square's index runs from 0 to 63, but is " + index);
    }
    return ALL[index];
  }

  /**
   * {@return the square with a name}
   *
   * @param text a name such as {@code e4}
   * @throws NotationException if it names no square
   */
  public static Square parse(String text) {
    if (text.length() == 2) {
      int file = text.charAt(0) - 'a';
      int rank = text.charAt(1) - '1';
      if (((file | rank) & ~7) == 0) {
        return of(file, rank);
      }
    }
    // The text is not quoted, since it may be a mistyped trap.
    throw new NotationException(
        new Violation("notation", "a square is a letter from a to h and a digit from 1 to 8"));
  }

  /** {@return the file, from 0 (file a) to 7} */
  public int file() {
    return index() & 7;
  }

  /** {@return the rank, from 0 (rank 1) to 7} */
  public int rank() {
    return index() >> 3;
  }

  /** {@return the index, from 0 (a1) to 63 (h8)} */
  @SuppressWarnings("EnumOrdinal") // The order of the squares is part of the rules.
  public int index() {
    return ordinal();
  }

  /** {@return the bitboard of this square alone, {@code 1L << index()}} */
  public long bit() {
    return 1L << index();
  }

  /** {@return the name, such as {@code e4}} */
  @Override
  public String toString() {
    return text;
  }
}
