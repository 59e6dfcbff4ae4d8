package io.github.trapchess.bots;

import io.github.trapchess.api.Game;
import io.github.trapchess.api.Side;
import io.github.trapchess.trail.TrailBot;
import io.github.trapchess.trail.TrailGame;
import io.github.trapchess.trail.TrailOptions;
import io.github.trapchess.trail.TrailState;
import io.github.trapchess.trap.TrapBot;
import io.github.trapchess.trap.TrapGame;
import io.github.trapchess.trap.TrapOptions;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** Two bots in one variant: how a game of theirs starts, and how it is played. */
record Pairing<G extends Game<?, ?>>(Supplier<G> start, Script<G> script) {
  /** Well within what a game can hold. */
  private static final int MAX_MOVE_LIMIT = 1_000_000;

  interface Script<G> {
    void play(G game, Table table) throws Forfeit, InterruptedException;
  }

  static Pairing<TrapGame> trap(
      Supplier<? extends TrapBot> first, Supplier<? extends TrapBot> second, int white, int black) {
    Objects.requireNonNull(first, "first");
    Objects.requireNonNull(second, "second");
    // Wrong counts are refused now, rather than in the first game.
    TrapGame.setUp(white, black, TrapOptions.defaults());
    return new Pairing<>(
        () -> TrapGame.setUp(white, black, TrapOptions.defaults()),
        (game, table) -> {
          Map<Side, TrapBot> bots = table.makeBots(first, second);
          table.placeTraps(game, bots);
          table.playOut(game, bots);
        });
  }

  static Pairing<TrailGame> trail(
      Supplier<? extends TrailBot> first, Supplier<? extends TrailBot> second, int moveLimit) {
    Objects.requireNonNull(first, "first");
    Objects.requireNonNull(second, "second");
    if (moveLimit < 1 || moveLimit > MAX_MOVE_LIMIT) {
      throw new IllegalArgumentException(
          "a move limit runs from 1 to " + MAX_MOVE_LIMIT + ", but is " + moveLimit);
    }
    TrailOptions options = TrailOptions.defaults().withMoveLimit(moveLimit);
    return new Pairing<>(
        () -> TrailGame.start(TrailState.opening(), options),
        (game, table) -> table.playOut(game, table.<TrailBot>makeBots(first, second)));
  }

  ArenaGame<G> play(int number, Terms terms) throws InterruptedException {
    G game = start.get();
    try (Table table = new Table(number, terms)) {
      script.play(game, table);
      return new ArenaGame<>(number, game, null);
    } catch (Forfeit forfeit) {
      game.adjudicate(forfeit.outcome);
      return new ArenaGame<>(number, game, forfeit.getMessage());
    }
  }
}
