package io.github.trapchess.formats.pgn;

import io.github.trapchess.api.Event;
import io.github.trapchess.api.Square;
import io.github.trapchess.api.Step;
import io.github.trapchess.formats.history.History;
import io.github.trapchess.formats.history.Layouts;
import io.github.trapchess.formats.san.SanReader;
import io.github.trapchess.trap.TrapFired;
import io.github.trapchess.trap.TrapGame;
import io.github.trapchess.trap.TrapMove;
import io.github.trapchess.trap.TrapView;
import io.github.trapchess.trap.Traps;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Replays a record of Trap chess. In a host's record the layouts decide what fires, and a comment
 * that says otherwise is a fault. In a public record the comments decide.
 */
final class TrapReplayer implements Replayer {
  /**
   * A view looks for repetitions move by move, which is cheap only while the clock is below this.
   */
  private static final int LONG_QUIET = 256;

  private TrapGame game;
  private final @Nullable Traps layouts;
  private final TrapView start;
  private TrapView view;
  private boolean guessHolds;

  /** Starts from a game whose traps are stand-ins unless the layouts are given. */
  TrapReplayer(TrapGame game, @Nullable Traps layouts) {
    this.game = game;
    this.layouts = layouts;
    this.start = game.view();
    this.view = start;
  }

  @Override
  public List<Event> play(String text, List<String> firings) {
    TrapMove move = SanReader.read(view, text);
    return layouts == null ? playAsTold(move, firings) : playInGame(move);
  }

  private List<Event> playInGame(TrapMove move) {
    List<Event> events = game.play(move);
    view = game.view();
    return events;
  }

  /**
   * In a long run of quiet moves, a game with guessed layouts takes over, since it has an index of
   * positions. A guess fails only when a square's secret comes out, so few are ever made.
   */
  private List<Event> playAsTold(TrapMove move, List<String> firings) {
    TrapView before = view;
    if (firings.isEmpty()
        && before.withoutTraps().halfmoveClock() >= LONG_QUIET
        && before.moveCount() >= LONG_QUIET) {
      if (!guessHolds) {
        game = (TrapGame) new History(start, before, Layouts.fitting(before)).revealGame();
      }
      List<Event> events = playInGame(move);
      guessHolds = events.stream().noneMatch(TrapFired.class::isInstance);
      if (guessHolds) {
        return events;
      }
    }
    guessHolds = false;
    List<Square> squares =
        firings.stream()
            .map(firing -> Square.parse(firing.substring(firing.length() - 2)))
            .toList();
    Step<TrapView> step = before.preview(move, squares);
    view = step.state();
    return step.events();
  }

  @Override
  public History finish() {
    return new History(start, view, layouts);
  }
}
