package io.github.trapchess.formats.pgn;

import io.github.trapchess.api.RulesException;
import java.util.function.Supplier;

/** Why a game cannot be read, and where. */
public final class BadGame extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final long line;

  BadGame(long line, String cause) {
    super(cause, null, false, false);
    this.line = line;
  }

  /** Runs a step, and puts any refusal by the rules or a limit down to a line. */
  static <T> T at(long line, String prefix, Supplier<T> step) {
    try {
      return step.get();
    } catch (RulesException | IllegalArgumentException refusal) {
      throw new BadGame(line, prefix + refusal.getMessage());
    }
  }

  public long line() {
    return line;
  }
}
