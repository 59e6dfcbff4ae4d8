package io.github.trapchess.formats.history;

import io.github.trapchess.api.Event;
import io.github.trapchess.api.Side;
import io.github.trapchess.api.View;
import io.github.trapchess.formats.san.SanWriter;
import io.github.trapchess.trap.TrapFired;
import io.github.trapchess.trap.TrapView;
import java.util.List;

/** One move of a game, between two public views. All that it tells is public. */
public record Ply(View<?> before, View<?> after) {
  /** Returns the move as a record writes it. A check is judged after the firings (P15). */
  public String name() {
    if (before instanceof TrapView from && after instanceof TrapView to) {
      String name = SanWriter.name(from.board(), from.legalMoves(), to.lastMove().orElseThrow());
      return to.inCheck() ? name + SanWriter.checkSign(to.withoutTraps()) : name;
    }
    return after.lastMove().orElseThrow().toString();
  }

  /** Returns the events that are firings. */
  public List<Event> firings() {
    return trapsLeft(before) == trapsLeft(after)
        ? List.of()
        : after.lastEvents().stream().filter(TrapFired.class::isInstance).toList();
  }

  private static int trapsLeft(View<?> view) {
    return view instanceof TrapView v ? v.trapsLeft(Side.WHITE) + v.trapsLeft(Side.BLACK) : 0;
  }
}
