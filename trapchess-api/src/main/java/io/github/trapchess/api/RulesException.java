package io.github.trapchess.api;

/**
 * The rules refuse some input. Whatever was asked to change is as it was before. The message names
 * the cause and the rule, and never a trap's square.
 */
public abstract class RulesException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** The id of the rule. */
  private final String rule;

  /** The message without the rule. */
  private final String words;

  RulesException(Violation violation) {
    super(violation.toString());
    this.rule = violation.rule();
    this.words = violation.message();
  }

  /** {@return the rule and the cause} */
  public final Violation violation() {
    return new Violation(rule, words);
  }
}
