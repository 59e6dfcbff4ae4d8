package io.github.trapchess.formats.history;

import io.github.trapchess.api.Game;
import io.github.trapchess.api.Side;
import io.github.trapchess.api.State;
import io.github.trapchess.api.View;
import io.github.trapchess.trail.TrailGame;
import io.github.trapchess.trail.TrailMove;
import io.github.trapchess.trail.TrailView;
import io.github.trapchess.trap.TrapGame;
import io.github.trapchess.trap.TrapPlayerView;
import io.github.trapchess.trap.TrapState;
import io.github.trapchess.trap.TrapView;
import io.github.trapchess.trap.Traps;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The course of a game, and its layouts if they are known.
 *
 * @param start the view before the first move
 * @param end the view as the game stands
 * @param layouts the traps as they lay at the start; null if unknown, and in Trail Chess
 */
public record History(View<?> start, View<?> end, @Nullable Traps layouts) {
  /** How many views are held at once on the way through a game. */
  private static final int STRETCH = 1024;

  /** Works the layouts out if every trap has fired, since they are then public. */
  public History {
    if (layouts == null && end instanceof TrapView view) {
      layouts = Layouts.ifAllFired(view);
    }
  }

  /** Returns what anyone knows of a game. */
  public static History of(View<?> view) {
    View<?> end = view instanceof TrapPlayerView player ? player.publicView() : view;
    View<?> start = end;
    for (View<?> earlier = end; earlier != null; earlier = earlier.undone().orElse(null)) {
      start = earlier;
    }
    return new History(start, end, null);
  }

  /** Returns what the host knows of a game. */
  public static History of(Game<?, ?> game) {
    History known = of(game.view());
    return game instanceof TrapGame host && known.end instanceof TrapView view
        ? new History(known.start, view, Layouts.placed(host, view.layoutsDue()))
        : known;
  }

  public boolean canReveal() {
    return layouts != null || end instanceof TrailView;
  }

  /** Returns the layouts of a game of Trap chess, or throws if the record has none. */
  public Traps revealLayouts() {
    if (layouts == null) {
      throw new IllegalStateException("a public record does not hold the unfired traps (P26)");
    }
    return layouts;
  }

  /** Returns the last position. */
  public State<?, ?> revealState() {
    if (end instanceof TrapView view) {
      return Layouts.with(view.withoutTraps(), Layouts.unfired(revealLayouts(), view));
    }
    return ((TrailView) end).state();
  }

  /** Plays the game again, for a host to go on with. */
  public Game<?, ?> revealGame() {
    Game<?, ?> game = end instanceof TrapView view ? replay(view) : replay((TrailView) end);
    if (!game.isOver()) {
      end.outcome().ifPresent(game::adjudicate);
    }
    return game;
  }

  private TrapGame replay(TrapView view) {
    TrapState first = Layouts.with(((TrapView) start).withoutTraps(), revealLayouts());
    if (!view.layoutsDue().isEmpty()) {
      int white = view.trapsLeft(Side.WHITE);
      TrapGame game = TrapGame.setUp(white, view.trapsLeft(Side.BLACK), view.options());
      Layouts.placeAllBut(view.layoutsDue(), first.traps(), game);
      return game;
    }
    TrapGame game = TrapGame.start(first, view.options());
    view.moves().forEach(game::play);
    return game;
  }

  private TrailGame replay(TrailView view) {
    TrailGame game = TrailGame.start(((TrailView) start).state(), view.options());
    view.moves().forEach(game::play);
    TrailMove pending = view.state().pending();
    if (pending != null) {
      game.begin(pending);
    }
    return game;
  }

  /**
   * Visits the moves in order. Views only step back, so this marks the end of each stretch and then
   * walks the stretches one by one, which keeps a second copy of a long game out of memory.
   */
  public void forEachPly(Consumer<Ply> visitor) {
    Deque<View<?>> marks = new ArrayDeque<>();
    for (View<?> view = end; view.moveCount() > 0; view = beforeLastMove(view)) {
      if (marks.isEmpty() || view.moveCount() % STRETCH == 0) {
        marks.push(view);
      }
    }
    int visited = 0;
    for (View<?> mark : marks) {
      Deque<Ply> stretch = new ArrayDeque<>();
      for (View<?> view = mark; view.moveCount() > visited; view = stretch.getFirst().before()) {
        stretch.push(new Ply(beforeLastMove(view), view));
      }
      stretch.forEach(visitor);
      visited = mark.moveCount();
    }
  }

  private static View<?> beforeLastMove(View<?> view) {
    View<?> before = view;
    while (before.moveCount() == view.moveCount()) {
      before = before.undone().orElseThrow();
    }
    return before;
  }

  /** Returns the number that PGN gives a move, where the game's first has the index 0. */
  public IntFunction<Long> moveNumbers() {
    long first = start instanceof TrapView view ? view.withoutTraps().fullmoveNumber() : 1;
    int offset = start.toMove() == Side.WHITE ? 0 : 1;
    return index -> first + (index + offset) / 2;
  }

  public String variant() {
    return end instanceof TrapView ? "Trap chess" : "Trail Chess";
  }

  /** Returns the variant, the length and the ending, but no secret. */
  @Override
  public String toString() {
    return variant() + ", moves: " + end.moveCount() + end.outcome().map(o -> ", " + o).orElse("");
  }
}
