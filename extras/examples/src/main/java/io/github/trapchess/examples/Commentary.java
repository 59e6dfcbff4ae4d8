package io.github.trapchess.examples;

import io.github.trapchess.api.Captured;
import io.github.trapchess.api.Event;
import io.github.trapchess.api.Game;
import io.github.trapchess.api.GameListener;
import io.github.trapchess.api.Outcome;
import io.github.trapchess.api.Piece;
import io.github.trapchess.api.Side;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;

/** Prints what both variants have in common: moves, captures, boards and the end. */
abstract class Commentary<M> implements GameListener<M> {
  private final Game<?, M> game;
  private final PrintStream out;
  private int choices;
  private boolean boardDue;

  Commentary(Game<?, M> game, PrintStream out) {
    this.game = game;
    this.out = out;
  }

  @Override
  public void onPlayed(M move, List<Event> events) {
    // The move is committed before it is told, so the view already has the other side to move.
    Side mover = game.view().toMove().opponent();
    out.printf(
        Locale.ROOT,
        "%2d. %s plays %-9s (one of %d moves)%n",
        game.view().moveCount(),
        mover,
        move,
        choices);
  }

  @Override
  public void onCaptured(Captured captured) {
    remark(name(captured.piece()) + " on " + captured.square() + " is captured.");
  }

  @Override
  public void onTurn(Side side, List<M> legalMoves) {
    choices = legalMoves.size();
    if (boardDue) {
      showBoard();
    }
  }

  @Override
  public void onEnd(Outcome outcome) {
    showBoard();
    say(outcome + ".");
  }

  final void heading(String title) {
    say("\n" + title + "\n" + "=".repeat(title.length()));
  }

  final void say(String text) {
    text.lines().map(String::stripTrailing).forEach(out::println);
  }

  final void remark(String sentence) {
    say("    " + sentence);
  }

  /** Asks for a board once all the events of this move have been told. */
  final void showBoardNext() {
    boardDue = true;
  }

  final void showBoard() {
    boardDue = false;
    say("\n" + game.view().diagram().indent(4) + "\n");
  }

  static String name(Piece piece) {
    return piece.side() + "'s " + piece.type().name().toLowerCase(Locale.ROOT);
  }
}
