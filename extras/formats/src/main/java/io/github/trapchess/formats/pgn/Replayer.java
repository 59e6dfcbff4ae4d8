package io.github.trapchess.formats.pgn;

import io.github.trapchess.formats.history.History;
import java.util.List;

/** Plays the main line of a record through the rules of its variant. */
interface Replayer {
  /** Plays a move, given the firings that its comments tell of, or throws a RulesException. */
  void play(String move, List<String> firings);

  /** Returns whether a comment can tell of a firing. */
  boolean hasTraps();

  /** Returns the game after the last move, with whatever is under way. */
  History finish();
}
