package io.github.trapchess.api;

import java.util.List;

/**
 * Hears what happens in a game of either variant. Override what you need.
 *
 * <p>A move is committed first. Then listeners hear {@link #onPlayed}, each of its events, and
 * exactly one of: whose turn it is, that a choice is due, or the end. They run on the thread that
 * changed the game, in the order in which they were added.
 *
 * <p>Callbacks only observe: changing the game from inside one throws {@link
 * IllegalStateException}. A listener that throws stops neither the game nor the other listeners;
 * see {@link Game#setListenerErrorHandler}.
 *
 * @param <M> the type of the moves
 */
public interface GameListener<M> {
  /**
   * A whole move was played. These two are what {@link View#after(Object, List)} needs.
   *
   * @param move the move
   * @param events its events, which are told next
   */
  default void onPlayed(M move, List<Event> events) {}

  /**
   * Any event of the rules, just before the callback for its own type.
   *
   * @param event the event
   */
  default void onEvent(Event event) {}

  /**
   * A piece moved. Castling moves two.
   *
   * @param moved the event
   */
  default void onMoved(Moved moved) {}

  /**
   * A piece was captured by a landing.
   *
   * @param captured the event
   */
  default void onCaptured(Captured captured) {}

  /**
   * A pawn was promoted.
   *
   * @param promoted the event
   */
  default void onPromoted(Promoted promoted) {}

  /**
   * A player is to move.
   *
   * @param side the player
   * @param legalMoves the moves to choose from
   */
  default void onTurn(Side side, List<M> legalMoves) {}

  /**
   * Something was taken back. What is due now is told next.
   *
   * @param view the game as it is again
   */
  default void onUndo(View<M> view) {}

  /**
   * The game is over.
   *
   * @param outcome how it ended
   */
  default void onEnd(Outcome outcome) {}
}
