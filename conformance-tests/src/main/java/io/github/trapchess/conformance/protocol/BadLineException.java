package io.github.trapchess.conformance.protocol;

/** A line cannot be used. The message completes a sentence that begins "the line". */
public final class BadLineException extends Exception {
  private static final long serialVersionUID = 1;

  private final boolean pastLimit;

  private BadLineException(String message, boolean pastLimit) {
    super(message);
    this.pastLimit = pastLimit;
  }

  static BadLineException unreadable(String message) {
    return new BadLineException(message, false);
  }

  static BadLineException pastLimit(String message) {
    return new BadLineException(message, true);
  }

  /** Tells whether only its size spoke against the line. */
  public boolean isPastLimit() {
    return pastLimit;
  }
}
