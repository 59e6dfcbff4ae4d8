package consumer;

import static io.github.trapchess.api.Square.A3;
import static io.github.trapchess.api.Square.D4;
import static io.github.trapchess.api.Square.D5;
import static io.github.trapchess.api.Square.E5;
import static io.github.trapchess.api.Square.F7;

import io.github.trapchess.api.Game;
import io.github.trapchess.api.Outcome;
import io.github.trapchess.trail.TrailGame;
import io.github.trapchess.trap.TrapGame;
import io.github.trapchess.trap.TrapLayout;
import java.util.List;
import java.util.Random;

/** Plays a seeded random game of each variant to its end, and fails if one does not end. */
public final class PlayBoth {
  private static final int MOST_MOVES = 100_000;

  private PlayBoth() {}

  public static void main(String[] args) {
    play("Trap chess", TrapGame.start(TrapLayout.white(A3, D4, D4), TrapLayout.black(D5, E5, F7)));
    play("Trail Chess", TrailGame.start());
  }

  private static <M> void play(String variant, Game<?, M> game) {
    Random random = new Random(1);
    while (!game.isOver() && game.view().moveCount() < MOST_MOVES) {
      List<M> moves = game.view().legalMoves();
      game.play(moves.get(random.nextInt(moves.size())));
    }
    Outcome outcome = game.outcome().orElseThrow();
    System.out.printf(
        "Java %d, %s path, %s: %s after %d moves%n",
        Runtime.version().feature(),
        game.getClass().getModule().isNamed() ? "module" : "class",
        variant,
        outcome,
        game.view().moveCount());
  }
}
