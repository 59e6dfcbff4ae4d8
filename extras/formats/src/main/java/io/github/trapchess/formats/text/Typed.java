package io.github.trapchess.formats.text;

/** The many ways in which people type one thing. */
public final class Typed {
  private static final String FIGURINES = "♔♕♖♗♘♙♚♛♜♝♞♟";
  private static final int MAX_QUOTE = 24;

  private Typed() {}

  /** Returns whether a character only parts words, as no-break spaces and stray marks do. */
  public static boolean isSpace(int c) {
    if (c < 0x80) {
      // 0x1a ends the files of old editors.
      return c == ' ' || (c >= '\t' && c <= '\r') || c == 0x1a;
    }
    return Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT || c == 0x85;
  }

  /** Returns a word with its figurines, dashes, crosses and ellipses in ASCII. */
  public static String plain(String word) {
    if (word.chars().allMatch(c -> c < 0x80)) {
      return word;
    }
    StringBuilder plain = new StringBuilder();
    for (int i = 0; i < word.length(); i++) {
      char c = word.charAt(i);
      int figurine = FIGURINES.indexOf(c);
      if (figurine >= 0) {
        plain.append("KQRBNP".charAt(figurine % 6));
      } else if (c == '−' || Character.getType(c) == Character.DASH_PUNCTUATION) {
        plain.append('-');
      } else if (c == '×') {
        plain.append('x');
      } else if (c == '…') {
        plain.append("...");
      } else if (c != 0xfe0e && c != 0xfe0f) {
        // Those two choose between the text and the emoji form of a figurine.
        plain.append(c);
      }
    }
    return plain.toString();
  }

  /** Returns a plain word without the checks, glyphs and evaluations at its end. */
  public static String withoutSigns(String word) {
    int end = word.length();
    while (end > 0 && isSign(word.charAt(end - 1))) {
      end--;
    }
    return word.substring(0, end);
  }

  private static boolean isSign(char c) {
    if (c < 0x80) {
      return "+#!?=-/~&.,".indexOf(c) >= 0;
    }
    int type = Character.getType(c);
    return type == Character.MATH_SYMBOL
        || type == Character.OTHER_SYMBOL
        || "†‡‼⁇⁈⁉Δ".indexOf(c) >= 0;
  }

  /** Returns a short, printable piece of some input, in quotes. */
  public static String quote(String input) {
    StringBuilder quoted = new StringBuilder("\"");
    input.codePoints().limit(MAX_QUOTE).forEach(c -> quoted.appendCodePoint(prints(c) ? c : '?'));
    boolean cut = input.codePointCount(0, input.length()) > MAX_QUOTE;
    return quoted.append(cut ? "...\"" : "\"").toString();
  }

  private static boolean prints(int c) {
    return c == ' '
        || !(Character.isISOControl(c)
            || isSpace(c)
            || Character.getType(c) == Character.SURROGATE);
  }
}
