package io.github.trapchess.formats.pgn;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * PGN has no way to write a brace in a comment, or a line break in a tag. Our records write such
 * characters as HTML does, by their number, and only our records are read that way.
 */
final class Escapes {
  private static final Pattern REFERENCE = Pattern.compile("&#([0-9]{1,5});");

  private Escapes() {}

  static String tagValue(String value) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      if (c == '"' || c == '\\') {
        text.append('\\');
      }
      append(text, c, isFragile(value, i));
    }
    return text.toString();
  }

  static String comment(String comment) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < comment.length(); i++) {
      char c = comment.charAt(i);
      boolean stripped = (i == 0 || i == comment.length() - 1) && Character.isWhitespace(c);
      // Other programs take such lines for a tag or an escape, even within a comment.
      boolean opensLine = i > 0 && comment.charAt(i - 1) == '\n' && (c == '[' || c == '%');
      boolean likeFiring = i == 0 && comment.startsWith("trap-");
      boolean breaks = c == '}' || c == '{' || (c != '\n' && isFragile(comment, i));
      append(text, c, stripped || opensLine || likeFiring || breaks);
    }
    return text.toString();
  }

  private static boolean isFragile(String text, int at) {
    char c = text.charAt(at);
    if (Character.isHighSurrogate(c)) {
      return text.codePointAt(at) == c;
    }
    if (Character.isLowSurrogate(c)) {
      return text.codePointBefore(at + 1) == c;
    }
    return Character.isISOControl(c) || text.startsWith("&#", at);
  }

  private static void append(StringBuilder text, char c, boolean escaped) {
    if (escaped) {
      text.append("&#").append((int) c).append(';');
    } else {
      text.append(c);
    }
  }

  static String decode(String text) {
    return REFERENCE
        .matcher(text)
        .replaceAll(
            match ->
                Matcher.quoteReplacement(Character.toString(Integer.parseInt(match.group(1)))));
  }
}
