package io.github.trapchess.conformance.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.trapchess.conformance.protocol.Printable;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Keeps the end of a program's standard error, however much it writes. */
final class ErrorTail {
  private static final int BYTES = 4096;
  private static final int LINES = 12;

  private final byte[] tail = new byte[BYTES];
  private int size;

  void drain(InputStream errors) {
    byte[] chunk = new byte[1 << 16];
    try (errors) {
      for (int count = errors.read(chunk); count >= 0; count = errors.read(chunk)) {
        append(chunk, count);
      }
    } catch (IOException ignored) {
      // The program has gone, and what it wrote until then is kept.
    }
  }

  synchronized List<String> lines() {
    List<String> lines =
        new String(tail, 0, size, UTF_8).lines().filter(line -> !line.isBlank()).toList();
    return lines.stream()
        .skip(Math.max(0, lines.size() - LINES))
        .map(line -> Printable.line(line.replace("\t", "  ")))
        .toList();
  }

  private synchronized void append(byte[] chunk, int count) {
    int added = Math.min(count, BYTES);
    int kept = Math.min(size, BYTES - added);
    System.arraycopy(tail, size - kept, tail, 0, kept);
    System.arraycopy(chunk, count - added, tail, kept, added);
    size = kept + added;
  }
}
