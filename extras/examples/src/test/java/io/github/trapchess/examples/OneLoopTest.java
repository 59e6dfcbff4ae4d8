package io.github.trapchess.examples;

import static io.github.trapchess.api.Square.*;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.trapchess.api.Action;
import io.github.trapchess.api.Budget;
import io.github.trapchess.api.Game;
import io.github.trapchess.api.Outcome;
import io.github.trapchess.api.Reason;
import io.github.trapchess.api.Side;
import io.github.trapchess.api.View;
import io.github.trapchess.examples.OneLoop.Player;
import io.github.trapchess.trail.TrailGame;
import io.github.trapchess.trail.TrailOptions;
import io.github.trapchess.trail.TrailState;
import io.github.trapchess.trap.TrapGame;
import io.github.trapchess.trap.TrapLayout;
import io.github.trapchess.trap.TrapState;
import java.util.Random;
import org.junit.jupiter.api.Test;

class OneLoopTest {
  private static final Budget BUDGET = Budget.ofNodes(1);

  @Test
  void theLoopPlaysTrapChessToItsEnd() {
    TrapGame game = TrapGame.start(TrapLayout.white(A3, D4, D4), TrapLayout.black(D5, E5, F7));

    Outcome outcome = playAtRandom(game);

    assertThat(game.outcome()).contains(outcome);
    assertThat(game.view().moveCount()).isGreaterThan(10);
  }

  @Test
  void theSameLoopPlaysTrailChessToItsLimit() {
    TrailGame game =
        TrailGame.start(TrailState.opening(), TrailOptions.defaults().withMoveLimit(20));

    assertThat(playAtRandom(game)).isEqualTo(Outcome.draw(Reason.MOVE_LIMIT));
    assertThat(game.view().moveCount()).isEqualTo(20);
  }

  @Test
  void theBotClaimsADrawWhenItMay() {
    TrapGame game = TrapGame.start(TrapState.parse("4k3/8/8/8/8/8/8/R3K3 w - - 100 80"));

    assertThat(playAtRandom(game)).isEqualTo(Outcome.draw(Reason.FIFTY_MOVES));
  }

  @Test
  void eachBotPlaysItsOwnSide() {
    TrailGame game = TrailGame.start();

    Outcome outcome =
        OneLoop.play(
            game,
            new Player<>(OneLoop::anyMove, new Random(1)),
            new Player<>((view, context) -> Action.resign(), new Random(2)),
            BUDGET);

    assertThat(outcome).isEqualTo(Outcome.win(Side.WHITE, Reason.RESIGNATION));
    assertThat(game.view().moveCount()).isOne();
  }

  private static <V extends View<M>, M> Outcome playAtRandom(Game<V, M> game) {
    return OneLoop.play(
        game,
        new Player<>(OneLoop::anyMove, new Random(1)),
        new Player<>(OneLoop::anyMove, new Random(2)),
        BUDGET);
  }
}
