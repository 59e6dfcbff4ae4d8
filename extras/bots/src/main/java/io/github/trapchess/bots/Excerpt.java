package io.github.trapchess.bots;

import java.util.Arrays;
import java.util.stream.Stream;

/** Makes what a user or a bot wrote fit for one line of a report. */
final class Excerpt {
  private static final int MAX_LENGTH = 200;

  private Excerpt() {}

  static String of(String text) {
    StringBuilder line = new StringBuilder();
    text.codePoints()
        .limit(MAX_LENGTH)
        .forEach(c -> line.appendCodePoint(Character.isISOControl(c) ? ' ' : c));
    return line.length() < text.length() ? line + "..." : line.toString();
  }

  /** Describes the first cause of a failure, and the place in the bot's code where it arose. */
  static String of(Throwable thrown) {
    try {
      Throwable first = thrown;
      // Causes may form a ring.
      for (int i = 0; i < 20 && first.getCause() != null; i++) {
        first = first.getCause();
      }
      return of(first.toString())
          + Arrays.stream(first.getStackTrace())
              .filter(frame -> !isLibrary(frame.getClassName()))
              .findFirst()
              .map(frame -> " at " + of(frame.getFileName() + ":" + frame.getLineNumber()))
              .orElse("");
    } catch (RuntimeException | Error e) {
      // Even the exception's own methods are the bot's code.
      return thrown.getClass().getName();
    }
  }

  private static boolean isLibrary(String className) {
    return Stream.of("java.", "jdk.", "sun.", "io.github.trapchess.")
        .anyMatch(className::startsWith);
  }
}
