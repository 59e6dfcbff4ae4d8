package io.github.trapchess.trap;

import io.github.trapchess.api.GameListener;
import io.github.trapchess.api.Side;

/** Hears what happens in a game of Trap chess. Nothing that it hears is secret. */
public interface TrapListener extends GameListener<TrapMove> {
  /**
   * A landing fired a trap.
   *
   * @param fired the event
   */
  default void onTrapFired(TrapFired fired) {}

  /**
   * The game waits for a player's layout. During setup this is told in place of a turn, once for
   * each player who has yet to place.
   *
   * @param side the player
   * @param count how many traps that player places
   */
  default void onLayoutDue(Side side, int count) {}

  /**
   * A player has placed a layout.
   *
   * @param side the player
   */
  default void onLayoutPlaced(Side side) {}
}
