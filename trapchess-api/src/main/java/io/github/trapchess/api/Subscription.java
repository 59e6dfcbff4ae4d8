package io.github.trapchess.api;

/** The handle of a listener that was added to a game. Only this library implements it. */
public interface Subscription {
  /** Removes the listener, from the next change of the game on. A second call does nothing. */
  void cancel();
}
