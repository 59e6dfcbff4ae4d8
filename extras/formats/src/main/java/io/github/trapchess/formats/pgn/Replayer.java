package io.github.trapchess.formats.pgn;

import io.github.trapchess.api.Event;
import io.github.trapchess.formats.history.History;
import java.util.List;

/** Plays the main line of a record through the rules of its variant. */
interface Replayer {
  /** Plays a move, given the firings that its comments tell of, and returns its events. */
  List<Event> play(String move, List<String> firings);

  /** Returns the game after the last move, with whatever is under way. */
  History finish();
}
