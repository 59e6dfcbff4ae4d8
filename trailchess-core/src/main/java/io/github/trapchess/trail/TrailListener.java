package io.github.trapchess.trail;

import io.github.trapchess.api.GameListener;
import io.github.trapchess.api.Side;
import java.util.List;

/** Hears what happens in a game of Trail Chess. */
public interface TrailListener extends GameListener<TrailMove> {
  /**
   * A piece came from the rack.
   *
   * @param placed the event
   */
  default void onPlaced(Placed placed) {}

  /**
   * A path crossed a trail.
   *
   * @param cut the event
   */
  default void onCut(Cut cut) {}

  /**
   * A cut piece kept a remnant, chosen or forced.
   *
   * @param kept the event
   */
  default void onRemnantKept(RemnantKept kept) {}

  /**
   * A cut left a piece no remnant.
   *
   * @param eliminated the event
   */
  default void onEliminated(Eliminated eliminated) {}

  /**
   * A route has been begun, and waits for its remnant. This is told in place of a turn. The board
   * is unchanged until {@link TrailGame#choose} is called with the head of an option.
   *
   * @param side the player who chooses, the mover
   * @param route the route
   * @param options the trails that the cut piece may keep, in the square order of their heads
   */
  default void onChoiceDue(Side side, TrailMove route, List<Trail> options) {}

  /**
   * A remnant was chosen, as a second step or within a whole move. This is told just after {@link
   * #onRemnantKept}, which a forced remnant gets too.
   *
   * @param move the whole move
   * @param kept the remnant
   */
  default void onChoiceMade(TrailMove move, RemnantKept kept) {}
}
