package io.github.trapchess.bots;

import io.github.trapchess.api.Action;
import io.github.trapchess.api.Bot;
import io.github.trapchess.api.Game;
import io.github.trapchess.api.Reason;
import io.github.trapchess.api.RulesException;
import io.github.trapchess.api.Side;
import io.github.trapchess.api.View;
import io.github.trapchess.trap.TrapBot;
import io.github.trapchess.trap.TrapGame;
import io.github.trapchess.trap.TrapLayout;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** Two seats, and the steps of one game between them. Nothing that a bot answers is trusted. */
final class Table implements AutoCloseable {
  private final int number;
  private final Seat white;
  private final Seat black;

  Table(int number, Terms terms) {
    this.number = number;
    this.white = new Seat(number, Side.WHITE, terms);
    this.black = new Seat(number, Side.BLACK, terms);
  }

  private Seat seat(Side side) {
    return side == Side.WHITE ? white : black;
  }

  <B> Map<Side, B> makeBots(Supplier<? extends B> first, Supplier<? extends B> second)
      throws Forfeit, InterruptedException {
    Map<Side, B> bots = new EnumMap<>(Side.class);
    for (Side side : Side.values()) {
      bots.put(side, seat(side).make(side == Terms.firstBotSide(number) ? first : second));
    }
    return bots;
  }

  void placeTraps(TrapGame game, Map<Side, TrapBot> bots) throws Forfeit, InterruptedException {
    for (Side side : Side.values()) {
      TrapBot bot = Objects.requireNonNull(bots.get(side));
      int count = game.view().trapsLeft(side);
      TrapLayout layout =
          seat(side).ask("placeTraps", context -> bot.placeTraps(side, count, context));
      // The game itself would take the opponent's layout from anyone.
      if (layout.side() != side || layout.count() != count) {
        throw new Forfeit(
            side,
            Forfeit.ILLEGAL_LAYOUT,
            ("placeTraps gave " + layout.count() + " traps for " + layout.side())
                + (", not " + count + " for " + side + " (P4)"));
      }
      game.place(layout);
    }
  }

  <V extends View<M>, M> void playOut(Game<V, M> game, Map<Side, ? extends Bot<V, M>> bots)
      throws Forfeit, InterruptedException {
    while (!game.isOver()) {
      Side side = game.view().toMove();
      Bot<V, M> bot = Objects.requireNonNull(bots.get(side));
      V view = game.playerView(side);
      Action<M> action = seat(side).ask("choose", context -> bot.choose(view, context));
      try {
        game.act(action);
      } catch (RulesException e) {
        Reason reason = action.move().isPresent() ? Forfeit.ILLEGAL_MOVE : Forfeit.ILLEGAL_CLAIM;
        throw new Forfeit(side, reason, Excerpt.of(String.valueOf(e.getMessage())));
      } catch (ClassCastException e) {
        throw new Forfeit(side, Forfeit.ILLEGAL_MOVE, "choose gave no move of this variant");
      }
    }
  }

  @Override
  public void close() {
    white.close();
    black.close();
  }
}
