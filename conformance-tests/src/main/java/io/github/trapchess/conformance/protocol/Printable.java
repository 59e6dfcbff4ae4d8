package io.github.trapchess.conformance.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Locale;

/** Makes foreign text short, and harmless on a terminal and in XML. */
public final class Printable {
  private static final int QUOTE_LENGTH = 80;
  private static final int LINE_LENGTH = 400;

  private Printable() {}

  /** Returns the beginning of a text in quotation marks. */
  public static String quote(String text) {
    return '"' + clip(text, QUOTE_LENGTH) + '"';
  }

  /** Returns as much of a text as one line of a report should hold. */
  public static String line(String text) {
    return clip(text, LINE_LENGTH);
  }

  /** Returns the beginning of a value as JSON, or "nothing" for a field that is absent. */
  public static String value(JsonNode value) {
    return value.isMissingNode() ? "nothing" : line(Json.beginning(value, 4 * LINE_LENGTH + 4));
  }

  /** Returns a whole text with every character that could act, hide or break XML escaped. */
  public static String escape(String text) {
    return clip(text, Integer.MAX_VALUE);
  }

  private static String clip(String text, int length) {
    StringBuilder safe = new StringBuilder();
    int index = 0;
    while (index < text.length() && safe.length() < length) {
      int character = text.codePointAt(index);
      index += Character.charCount(character);
      if (isVisible(character)) {
        safe.appendCodePoint(character);
      } else {
        for (char unit : Character.toChars(character)) {
          safe.append(String.format(Locale.ROOT, "\\u%04x", (int) unit));
        }
      }
    }
    return index < text.length() ? safe + "..." : safe.toString();
  }

  private static boolean isVisible(int character) {
    return switch (Character.getType(character)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.UNASSIGNED,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          false;
      default -> true;
    };
  }
}
