package io.github.trapchess.api;

/** A move or another ending comes after the end of the game. */
public final class GameOverException extends RulesException {
  private static final long serialVersionUID = 1L;

  /**
   * Makes the exception.
   *
   * @param violation the rule and the cause
   */
  public GameOverException(Violation violation) {
    super(violation);
  }
}
