package io.github.trapchess.conformance.compare;

import io.github.trapchess.api.Square;

/** Squares as numbers, a1 being 0, for positions that are sketched before the rules see them. */
final class Grid {
  /** What {@link #step} gives beyond the edge. */
  static final int OFF = -1;

  /** The eight steps as {file, rank}: north, east, south, west, then the diagonals. */
  static final int[][] STEPS = {
    {0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}
  };

  private Grid() {}

  static int step(int square, int files, int ranks) {
    int file = square % 8 + files;
    int rank = square / 8 + ranks;
    return square == OFF || file < 0 || file > 7 || rank < 0 || rank > 7 ? OFF : 8 * rank + file;
  }

  /** Returns the square some steps away in one of the {@link #STEPS}. */
  static int along(int square, int direction, int steps) {
    return step(square, steps * STEPS[direction][0], steps * STEPS[direction][1]);
  }

  static String name(int square) {
    return Square.ofIndex(square).toString();
  }

  static int parse(String name) {
    return Square.parse(name).index();
  }

  static char swapColour(char letter) {
    return Character.isUpperCase(letter)
        ? Character.toLowerCase(letter)
        : Character.toUpperCase(letter);
  }
}
