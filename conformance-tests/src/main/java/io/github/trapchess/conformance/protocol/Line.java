package io.github.trapchess.conformance.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;

/** The bytes of a line, or of its beginning if it was too long to keep. */
public final class Line {
  private final byte[] bytes;
  private final boolean whole;

  Line(byte[] bytes, boolean whole) {
    this.bytes = bytes;
    this.whole = whole;
  }

  /** Returns the line without its end. */
  public String text() throws BadLineException {
    if (!whole) {
      throw BadLineException.pastLimit("is longer than " + bytes.length + " bytes");
    }
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      throw BadLineException.unreadable("is not UTF-8");
    }
  }

  /** Returns the bytes that were kept. */
  public InputStream bytes() {
    return new ByteArrayInputStream(bytes);
  }

  /** Returns the line's beginning, for a message. */
  public String excerpt() {
    return Printable.quote(new String(bytes, 0, Math.min(bytes.length, 1000), UTF_8));
  }

  /** Returns the line without the byte order mark that some editors put before it. */
  public Line withoutByteOrderMark() {
    byte[] mark = "\ufeff".getBytes(UTF_8);
    int length = mark.length;
    return whole && bytes.length >= length && Arrays.equals(bytes, 0, length, mark, 0, length)
        ? new Line(Arrays.copyOfRange(bytes, length, bytes.length), true)
        : this;
  }
}
