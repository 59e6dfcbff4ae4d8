package io.github.trapchess.conformance.protocol;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Splits a stream into lines, and never holds more of one than a limit allows. */
public final class LineReader {
  /** The longest answer or case, in bytes. The longest list of moves takes about 40,000. */
  public static final int MAX_ANSWER = 8 << 20;

  private final InputStream in;
  private final int limit;
  private final byte[] buffer = new byte[1 << 16];
  private int start;
  private int end;
  private boolean insideLine;

  /** Reads lines of at most {@code limit} bytes. */
  public LineReader(InputStream in, int limit) {
    this.in = in;
    this.limit = limit;
  }

  /**
   * Returns the next line, or null at the end. A line past the limit is returned as soon as that is
   * known, since it may never end.
   */
  public @Nullable Line next() throws IOException {
    if (insideLine) {
      rest().transferTo(OutputStream.nullOutputStream());
    }
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    while (fill()) {
      int stop = start + (int) Math.min(lengthInBuffer(), (long) limit - line.size());
      line.write(buffer, start, stop - start);
      start = stop;
      if (start < end) {
        insideLine = buffer[start] != '\n';
        start += insideLine ? 0 : 1;
        return new Line(line.toByteArray(), !insideLine);
      }
    }
    return line.size() == 0 ? null : new Line(line.toByteArray(), true);
  }

  /** Returns what has been read beyond the last line, as far as it has come. */
  public Optional<Line> surplus() {
    return start < end
        ? Optional.of(new Line(Arrays.copyOfRange(buffer, start, start + lengthInBuffer()), true))
        : Optional.empty();
  }

  /** Returns the part of the last line that lay past the limit, if any. */
  public InputStream rest() {
    return new InputStream() {
      @Override
      public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
      }

      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        if (!insideLine || !fill()) {
          return -1;
        }
        if (buffer[start] == '\n') {
          start++;
          insideLine = false;
          return -1;
        }
        int count = Math.min(length, lengthInBuffer());
        System.arraycopy(buffer, start, into, offset, count);
        start += count;
        return count;
      }
    };
  }

  private int lengthInBuffer() {
    int index = start;
    while (index < end && buffer[index] != '\n') {
      index++;
    }
    return index - start;
  }

  private boolean fill() throws IOException {
    if (start == end) {
      start = 0;
      end = Math.max(0, in.read(buffer));
    }
    return start < end;
  }
}
