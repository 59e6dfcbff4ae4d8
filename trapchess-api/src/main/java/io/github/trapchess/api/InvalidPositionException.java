package io.github.trapchess.api;

/** A position, or a part of one, can be read but breaks the rules (P30, L24). */
public final class InvalidPositionException extends RulesException {
  private static final long serialVersionUID = 1L;

  /**
   * Makes the exception.
   *
   * @param violation the rule and the cause
   */
  public InvalidPositionException(Violation violation) {
    super(violation);
  }
}
