package io.github.trapchess.trap;

/** What everybody knows about the traps on a square (P27). */
public enum SquareStatus {
  /** It holds none: a piece has landed there without a firing, or its half has none left. */
  CLEAR,
  /** A trap has fired there, and it may hold more. */
  FIRED,
  /** Nothing has landed there, and its half has traps left. */
  UNKNOWN
}
