package io.github.trapchess.formats.pgn;

/** How much of a record is read. The rules limit the moves. */
final class Limits {
  static final int TAG_NAME = 255;
  static final int TAG_VALUE = 1 << 16;
  static final int TAGS = 1 << 10;
  static final int TAG_TEXT = 1 << 20;
  static final int COMMENT = 1 << 20;
  static final int COMMENTS = 1 << 17;
  static final int COMMENT_TEXT = 1 << 22;
  static final int NESTING = 1 << 10;
  static final int WORD = 255;

  private Limits() {}

  /** Throws unless an amount is within its limit. The words hold {@code #} for the limit. */
  static void require(long amount, int limit, String words) {
    if (amount > limit) {
      throw new IllegalArgumentException(exceeded(limit, words));
    }
  }

  static String exceeded(int limit, String words) {
    return words.replace("#", Integer.toString(limit)) + " (limit)";
  }
}
