package io.github.trapchess.referee;

import java.util.Iterator;
import java.util.NoSuchElementException;

/** The words of a text, one at a time, so that a million moves need no list of strings. */
final class Words implements Iterator<String> {
  private final String text;
  private int at;

  Words(String text) {
    this.text = text;
  }

  @Override
  public boolean hasNext() {
    while (at < text.length() && Text.isSpace(text.charAt(at))) {
      at++;
    }
    return at < text.length();
  }

  @Override
  public String next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    int start = at;
    while (at < text.length() && !Text.isSpace(text.charAt(at))) {
      at++;
    }
    return text.substring(start, at);
  }
}
