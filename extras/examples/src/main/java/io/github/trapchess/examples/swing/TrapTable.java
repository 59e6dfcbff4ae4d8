package io.github.trapchess.examples.swing;

import io.github.trapchess.api.Piece;
import io.github.trapchess.api.PieceType;
import io.github.trapchess.api.Side;
import io.github.trapchess.api.Square;
import io.github.trapchess.trap.SquareStatus;
import io.github.trapchess.trap.TrapBot;
import io.github.trapchess.trap.TrapGame;
import io.github.trapchess.trap.TrapLayout;
import io.github.trapchess.trap.TrapListener;
import io.github.trapchess.trap.TrapMove;
import io.github.trapchess.trap.TrapOptions;
import io.github.trapchess.trap.TrapPlayerView;
import io.github.trapchess.trap.TrapView;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Trap chess at the table. People see the public view alone: not even their own traps (P26). */
final class TrapTable extends Table<TrapPlayerView, TrapMove> implements TrapListener {
  private final TrapGame game;
  private final TrapBot bot;
  private final TrapClicks clicks;
  private @Nullable TrapPlacing placing;

  TrapTable(TrapGame game, Seats seats, TrapBot bot, Thinker thinker) {
    super(game, seats, bot, thinker);
    this.game = game;
    this.bot = bot;
    this.clicks = new TrapClicks(game, this::warn);
  }

  /** Returns a game that waits for its layouts, unless there are no traps to place. */
  static TrapGame newGame(int trapsEach) {
    return trapsEach == 0
        ? TrapGame.start(TrapLayout.white(), TrapLayout.black())
        : TrapGame.setUp(trapsEach, trapsEach, TrapOptions.defaults());
  }

  @Override
  public void onLayoutDue(Side side, int count) {
    // Both may be due, but there is only one mouse, so they place in turn.
    if (side != game.view().layoutsDue().get(0)) {
      return;
    }
    refresh();
    if (seats.isBot(side)) {
      askBot(context -> bot.placeTraps(side, count, context), game::place);
    } else {
      respond(() -> placing = new TrapPlacing(side, count, seats == Seats.TWO_PEOPLE, game::place));
    }
  }

  @Override
  void pick(Square square) {
    if (placing != null) {
      placing.add(square, this::warn);
    } else if (isPersonsTurn()) {
      clicks.pick(square);
    }
  }

  @Override
  void putBack(Square square) {
    if (placing != null) {
      placing.remove(square);
    }
    clicks.clear();
  }

  @Override
  void deselect() {
    placing = null;
    clicks.clear();
  }

  @Override
  boolean canUndo() {
    return placing != null ? !placing.isEmpty() : super.canUndo();
  }

  @Override
  void undo() {
    if (placing != null) {
      respond(placing::removeLast);
      return;
    }
    boolean revealed = game.isOver() && !revealedTraps().isEmpty();
    super.undo();
    if (revealed) {
      warn("The traps are hidden again, but they lie where you saw them.");
    }
  }

  @Override
  void complete(Scene scene) {
    TrapView view = game.view();
    for (Side side : Side.values()) {
      scene.tallies.put(
          side,
          "Traps left: " + view.trapsLeft(side) + "     Hits on the king: " + view.hits(side));
    }
    if (!game.isOver() && !view.layoutsDue().isEmpty()) {
      scene.active = view.layoutsDue().get(0);
      scene.say("The bot hides its traps", "");
      if (placing != null) {
        placing.show(scene);
      }
      return;
    }
    showKnowledge(scene, view);
    if (isPersonsTurn()) {
      scene.hint += " A square with a green corner is known to hold no trap.";
    }
    clicks.show(scene);
    if (game.isOver()) {
      scene.traps.addAll(revealedTraps());
      scene.hint += scene.traps.isEmpty() ? "" : " The board shows all traps as they were laid.";
    }
  }

  private static void showKnowledge(Scene scene, TrapView view) {
    for (Square square : Square.values()) {
      if (view.firings(square) > 0) {
        scene.mark(Mark.FIRED, square);
      }
      if (view.status(square) == SquareStatus.CLEAR) {
        scene.mark(Mark.CLEAR, square);
      } else if (view.outcome().isEmpty()) {
        scene.odds.put(square, view.odds(square));
      }
    }
    if (view.inCheck()) {
      Piece king = Piece.of(view.toMove(), PieceType.KING);
      scene.marked(Mark.CHECK).addAll(view.board().squaresOf(king));
    }
  }

  private List<Square> revealedTraps() {
    List<Square> traps = new ArrayList<>(game.revealLayout(Side.WHITE).reveal());
    traps.addAll(game.revealLayout(Side.BLACK).reveal());
    return traps;
  }
}
