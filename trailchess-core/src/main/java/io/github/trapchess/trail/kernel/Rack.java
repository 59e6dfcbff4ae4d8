package io.github.trapchess.trail.kernel;

/** Both racks as one {@code long}: four bits for each piece, with Black's in the upper half. */
public final class Rack {
  /** A queen, two rooks, two bishops, two knights and eight pawns each (L1). */
  public static final long FULL = 0x00012228_00012228L;

  private Rack() {}

  public static long one(int side, int type) {
    return 1L << (32 * side + 4 * type);
  }

  public static int count(long racks, int side, int type) {
    return (int) (racks >>> (32 * side + 4 * type)) & 15;
  }

  static boolean isEmpty(long racks, int side) {
    return (int) (racks >>> (32 * side)) == 0;
  }
}
