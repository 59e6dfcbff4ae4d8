package io.github.trapchess.examples.swing;

/** What a square can be marked with, in the order of painting. */
enum Mark {
  /** The last move started or ended here. */
  LAST_MOVE,
  /** A click may put a trap or a piece from the rack here. */
  AVAILABLE,
  SELECTED,
  CHECK,
  /** Known to hold no trap. */
  CLEAR,
  /** A trap has fired here. */
  FIRED,
  /** The selected piece may move here. */
  TARGET,
  /** It may move here, and would capture. */
  CAPTURE,
  /** It may move here, and would cut a trail. */
  CUT
}
