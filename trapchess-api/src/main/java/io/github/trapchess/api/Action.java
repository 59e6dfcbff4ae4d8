package io.github.trapchess.api;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the player to move does: play a move, claim a draw, or resign. Immutable.
 *
 * @param <M> the type of the moves
 */
public final class Action<M> {
  private final @Nullable M move;
  private final @Nullable Reason claimed;

  private Action(@Nullable M move, @Nullable Reason claimed) {
    this.move = move;
    this.claimed = claimed;
  }

  /**
   * {@return the action of playing a move}
   *
   * @param <M> the type of the moves
   * @param move the move
   */
  public static <M> Action<M> play(M move) {
    return new Action<>(Objects.requireNonNull(move, "move"), null);
  }

  /**
   * {@return the action of claiming a draw (P25)}
   *
   * @param <M> the type of the moves
   * @param reason one of {@link View#claims()}
   */
  public static <M> Action<M> claim(Reason reason) {
    return new Action<>(null, Objects.requireNonNull(reason, "reason"));
  }

  /**
   * {@return the action of resigning}
   *
   * @param <M> the type of the moves
   */
  public static <M> Action<M> resign() {
    return new Action<>(null, null);
  }

  /** {@return the move, if this action plays one} */
  public Optional<M> move() {
    return Optional.ofNullable(move);
  }

  /** {@return the draw, if this action claims one} */
  public Optional<Reason> claimedDraw() {
    return Optional.ofNullable(claimed);
  }

  /** {@return whether this action resigns} */
  public boolean isResignation() {
    return move == null && claimed == null;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Action<?> that
        && Objects.equals(move, that.move)
        && Objects.equals(claimed, that.claimed);
  }

  @Override
  public int hashCode() {
    return Objects.hash(move, claimed);
  }

  @Override
  public String toString() {
    if (move != null) {
      return "play " + move;
    }
    return claimed != null ? "claim " + claimed : "resign";
  }
}
