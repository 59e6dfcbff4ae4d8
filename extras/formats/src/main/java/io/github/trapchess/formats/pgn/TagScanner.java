package io.github.trapchess.formats.pgn;

import io.github.trapchess.formats.text.Cursor;
import io.github.trapchess.formats.text.Typed;
import java.io.IOException;

/** Reads what starts with {@code [}. No fault quotes a value, since it may be a layout. */
final class TagScanner {
  private static final int MAX_GAP = 64;

  private final Cursor in;

  TagScanner(Cursor in) {
    this.in = in;
  }

  /** Returns whether a tag's bracket, name and opening quote are so many places ahead. */
  boolean startsAt(int ahead) throws IOException {
    if (in.peek(ahead) != '[') {
      return false;
    }
    int name = afterGap(ahead + 1);
    int end = afterName(name);
    return end > name && isOpeningQuote(in.peek(afterGap(end)));
  }

  Token read() throws IOException {
    int start = afterGap(1);
    int end = afterName(start);
    String name = in.text(start, end);
    if (!startsAt(0)) {
      Token.Kind kind = GameTag.named(name) == null ? Token.Kind.BRACKETS : Token.Kind.BROKEN_TAG;
      return fault(kind, "a tag is written [Name \"value\"]");
    }
    int quote = afterGap(end);
    int close = closingQuote(quote);
    if (close < 0) {
      String why =
          close == Cursor.END
              ? " is not closed on its line"
              : Limits.exceeded(Limits.TAG_VALUE, " has more than # characters");
      return fault(Token.Kind.BROKEN_TAG, "the tag " + Typed.quote(name) + why);
    }
    Token tag = new Token(Token.Kind.TAG, in.line(), name, unescape(in.text(quote + 1, close)));
    in.skip(afterGap(close + 1) + 1);
    return tag;
  }

  /**
   * Finds the quote that ends a value in which people may have left quotes and backslashes bare.
   * Returns -1 if the line has none, and -2 if the value is too long.
   */
  private int closingQuote(int opening) throws IOException {
    boolean curly = in.peek(opening) != '"';
    boolean paired = true;
    boolean escaped = false;
    int fallback = Cursor.END;
    for (int at = opening + 1; !in.endsLine(at); at++) {
      if (at - opening - 1 > Limits.TAG_VALUE) {
        return -2;
      }
      int c = in.peek(at);
      if (c == '"' || (curly && (c == '”' || c == '“'))) {
        int bracket = afterGap(at + 1);
        if (in.peek(bracket) == ']') {
          if (!escaped && (paired || startsAt(afterGap(bracket + 1)))) {
            return at;
          }
          fallback = at;
        }
        paired ^= !escaped;
      }
      escaped = c == '\\' && !escaped;
    }
    return fallback;
  }

  private static String unescape(String raw) {
    StringBuilder value = new StringBuilder();
    int at = 0;
    while (at < raw.length()) {
      if (raw.startsWith("\\\"", at) || raw.startsWith("\\\\", at)) {
        at++;
      }
      value.append(raw.charAt(at++));
    }
    return value.toString();
  }

  private Token fault(Token.Kind kind, String cause) throws IOException {
    in.skipLine();
    return new Token(kind, in.line(), cause);
  }

  private int afterGap(int start) throws IOException {
    int at = start;
    while (at - start < MAX_GAP && !in.endsLine(at) && Typed.isSpace(in.peek(at))) {
      at++;
    }
    return at;
  }

  private int afterName(int start) throws IOException {
    int at = start;
    while (at - start < Limits.TAG_NAME && isInName(in.peek(at))) {
      at++;
    }
    return at;
  }

  private static boolean isInName(int c) {
    return Character.isLetterOrDigit(c) || "_+#=:-".indexOf(c) >= 0;
  }

  private static boolean isOpeningQuote(int c) {
    return c == '"' || c == '“' || c == '„' || c == '”';
  }
}
