package io.github.trapchess.conformance.cases;

import io.github.trapchess.conformance.protocol.BadLineException;
import io.github.trapchess.conformance.protocol.CannotRunException;
import io.github.trapchess.conformance.protocol.Line;
import io.github.trapchess.conformance.protocol.LineReader;
import io.github.trapchess.conformance.protocol.Printable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads the lines of a UTF-8 file, whatever its byte order mark, line ends and blank lines. */
final class TextFile {
  /** Takes one line, and throws {@link IllegalArgumentException} to refuse it. */
  @FunctionalInterface
  interface LineHandler {
    void accept(String line) throws BadLineException;
  }

  private TextFile() {}

  static void read(Path file, LineHandler handler) {
    try (InputStream in = Files.newInputStream(file)) {
      read(file.toString(), in, handler);
    } catch (IOException e) {
      throw CannotRunException.forFile("read", file, e);
    }
  }

  static void read(String name, InputStream in, LineHandler handler) throws IOException {
    LineReader lines = new LineReader(in, LineReader.MAX_ANSWER);
    int number = 0;
    for (Line line = lines.next(); line != null; line = lines.next()) {
      number++;
      try {
        String text = line.withoutByteOrderMark().text();
        if (!text.isBlank()) {
          handler.accept(text);
        }
      } catch (BadLineException e) {
        throw refusal(name, number, "the line " + e.getMessage() + ": " + line.excerpt());
      } catch (IllegalArgumentException e) {
        throw refusal(name, number, String.valueOf(e.getMessage()));
      }
    }
  }

  private static CannotRunException refusal(String name, int number, String cause) {
    return new CannotRunException(Printable.escape(name) + ", line " + number + ": " + cause);
  }
}
