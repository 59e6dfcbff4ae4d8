package io.github.trapchess.api;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a game ended.
 *
 * @param winner who won, or {@code null} for a draw
 * @param reason why
 */
public record Outcome(@Nullable Side winner, Reason reason) {
  /**
   * Checks that there is a reason.
   *
   * @param winner who won, or {@code null} for a draw
   * @param reason why
   */
  public Outcome {
    Objects.requireNonNull(reason, "reason");
  }

  /**
   * {@return a win}
   *
   * @param winner who won
   * @param reason why
   */
  public static Outcome win(Side winner, Reason reason) {
    return new Outcome(Objects.requireNonNull(winner, "winner"), reason);
  }

  /**
   * {@return a draw}
   *
   * @param reason why
   */
  public static Outcome draw(Reason reason) {
    return new Outcome(null, reason);
  }

  /** {@return whether nobody won} */
  public boolean isDraw() {
    return winner == null;
  }

  /** {@return words for people, such as {@code White wins (checkmate)}} */
  @Override
  public String toString() {
    return (winner == null ? "Draw" : winner + " wins") + " (" + reason + ")";
  }
}
