package io.github.trapchess.formats.text;

import java.io.IOException;
import java.io.Reader;

/** A place in a stream of text, with a look ahead. Every line ends in one {@code \n}. */
public final class Cursor {
  public static final int END = -1;
  private static final int CHUNK = 4096;

  private final Reader in;
  private char[] window = new char[2 * CHUNK];
  private int from;
  private int to;
  private boolean ended;
  private boolean afterReturn;
  private boolean atLineStart = true;
  private long line = 1;

  public Cursor(Reader in) {
    this.in = in;
  }

  /**
   * Returns the character so many places ahead, or {@link #END}. The caller bounds the distance.
   */
  public int peek(int ahead) throws IOException {
    while (from + ahead >= to) {
      if (ended) {
        return END;
      }
      fill();
    }
    return window[from + ahead];
  }

  /** Returns whether the character so many places ahead ends a line or the text. */
  public boolean endsLine(int ahead) throws IOException {
    return peek(ahead) == '\n' || peek(ahead) == END;
  }

  /** Returns characters ahead, which have been peeked at. */
  public String text(int start, int end) {
    return new String(window, from + start, end - start);
  }

  /** Moves past characters that have been peeked at. */
  public void skip(int count) {
    for (int i = 0; i < count; i++) {
      char c = window[from++];
      // A byte order mark takes no room.
      atLineStart = c == '\n' || (c == 0xfeff && atLineStart);
      line += c == '\n' ? 1 : 0;
    }
  }

  /** Moves to the end of the line, however far that is. */
  public void skipLine() throws IOException {
    while (!endsLine(0)) {
      skip(1);
    }
  }

  public long line() {
    return line;
  }

  public boolean atLineStart() {
    return atLineStart;
  }

  private void fill() throws IOException {
    if (window.length - to < CHUNK) {
      // Doubling keeps the copying linear, even when each look goes far ahead.
      char[] next = to - from > window.length / 2 ? new char[2 * window.length] : window;
      System.arraycopy(window, from, next, 0, to - from);
      window = next;
      to -= from;
      from = 0;
    }
    int count = in.read(window, to, CHUNK);
    ended = count < 0;
    int end = to + count;
    for (int i = to; i < end; i++) {
      char c = window[i];
      if (c != '\n' || !afterReturn) {
        window[to++] = c == '\r' ? '\n' : c;
      }
      afterReturn = c == '\r';
    }
  }
}
