package io.github.trapchess.api;

/** A count or a layout of traps breaks the rules of setup (P1 to P4), or does not fit a view. */
public final class InvalidSetupException extends RulesException {
  private static final long serialVersionUID = 1L;

  /**
   * Makes the exception.
   *
   * @param violation the rule and the cause
   */
  public InvalidSetupException(Violation violation) {
    super(violation);
  }
}
