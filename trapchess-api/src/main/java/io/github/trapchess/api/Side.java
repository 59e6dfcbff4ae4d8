package io.github.trapchess.api;

/** One of the two players. */
public enum Side {
  /** The player who starts. */
  WHITE,
  /** The player who moves second. */
  BLACK;

  /** {@return the other player} */
  public Side opponent() {
    return this == WHITE ? BLACK : WHITE;
  }

  /** {@return {@code White} or {@code Black}} */
  @Override
  public String toString() {
    return this == WHITE ? "White" : "Black";
  }
}
