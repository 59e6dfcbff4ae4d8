package io.github.trapchess.examples.swing;

import io.github.trapchess.api.Action;
import io.github.trapchess.api.Bot;
import io.github.trapchess.api.BotContext;
import io.github.trapchess.api.Event;
import io.github.trapchess.api.Game;
import io.github.trapchess.api.GameListener;
import io.github.trapchess.api.Moved;
import io.github.trapchess.api.Outcome;
import io.github.trapchess.api.Piece;
import io.github.trapchess.api.Reason;
import io.github.trapchess.api.Side;
import io.github.trapchess.api.Square;
import io.github.trapchess.api.View;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A game with its players seated: what both variants share. Commands change the game, and the table
 * learns what came of them as its listener. Use it on the event thread only.
 */
abstract class Table<V extends View<M>, M> implements GameListener<M> {
  final Seats seats;
  private final Game<V, M> game;
  private final Bot<V, M> bot;
  private final Thinker thinker;
  private final MoveLog log;
  private Runnable redraw = () -> {};
  private String notice = "";

  Table(Game<V, M> game, Seats seats, Bot<V, M> bot, Thinker thinker) {
    this.game = game;
    this.seats = seats;
    this.bot = bot;
    this.thinker = thinker;
    this.log = new MoveLog(game.view());
  }

  /** Handles a click on a square while the game runs. */
  abstract void pick(Square square);

  /** Handles a right click, which takes back a step that the game has not yet been told of. */
  abstract void putBack(Square square);

  /** Forgets a move that was half clicked. */
  abstract void deselect();

  /** Adds what only this variant has. */
  abstract void complete(Scene scene);

  /** Handles a click on a rack, in the variant that has one. */
  void pickFromRack(Piece piece) {}

  /** Starts play. The table this one replaces loses its bot's answer, if one was awaited. */
  final void open(Runnable onChange) {
    redraw = onChange;
    game.addListener(this);
    game.announce();
  }

  final void click(Square square) {
    respond(() -> pick(square));
  }

  final void rightClick(Square square) {
    respond(() -> putBack(square));
  }

  final void clickRack(Piece piece) {
    respond(() -> pickFromRack(piece));
  }

  final void respond(Runnable input) {
    notice = "";
    if (!game.isOver()) {
      input.run();
    }
    redraw.run();
  }

  final void warn(String words) {
    notice = words;
    redraw.run();
  }

  /** Returns whether moves are being played: after any setup, and before the end. */
  final boolean isPlaying() {
    return !game.view().legalMoves().isEmpty();
  }

  final boolean isPersonsTurn() {
    return isPlaying() && !seats.isBot(game.view().toMove());
  }

  boolean canUndo() {
    return stepsBack() > 0;
  }

  /** Goes back to a person's last decision, since the bot would only repeat its own. */
  void undo() {
    for (int steps = stepsBack(); steps > 0; steps--) {
      game.undo();
    }
  }

  private int stepsBack() {
    View<M> now = game.view();
    boolean botWon = now.outcome().filter(outcome -> seats.isBot(outcome.winner())).isPresent();
    View<M> at = now;
    for (int steps = 1; at.undone().isPresent(); steps++) {
      at = at.undone().orElseThrow();
      boolean personResigned = botWon && at.moveCount() == now.moveCount();
      if (personResigned || !seats.isBot(at.toMove())) {
        return steps;
      }
    }
    return 0;
  }

  /** Resigns for the player to move or, against the bot, for the person at any time. */
  final void resign() {
    Side side = game.view().toMove();
    game.resign(seats.isBot(side) ? side.opponent() : side);
  }

  final boolean canAgreeDraw() {
    return isPlaying() && seats == Seats.TWO_PEOPLE;
  }

  final void agreeDraw() {
    game.agreeDraw();
  }

  final Game<V, M> game() {
    return game;
  }

  final String log() {
    return log.text();
  }

  final Scene scene() {
    View<M> view = game.view();
    Scene scene = new Scene(seats.near());
    for (Square square : Square.values()) {
      view.board().pieceAt(square).ifPresent(piece -> scene.pieces.put(square, piece));
    }
    for (Event event : view.lastEvents()) {
      if (event instanceof Moved moved) {
        scene.mark(Mark.LAST_MOVE, moved.from());
        scene.mark(Mark.LAST_MOVE, moved.to());
      }
    }
    for (Side side : Side.values()) {
      scene.names.put(side, seats.isBot(side) ? side + " (bot)" : side.toString());
    }
    scene.notice = notice;
    view.outcome().ifPresentOrElse(outcome -> showEnd(scene, outcome), () -> showTurn(scene, view));
    complete(scene);
    return scene;
  }

  private static void showEnd(Scene scene, Outcome outcome) {
    scene.say(
        outcome.isDraw() ? "Draw" : outcome.winner() + " wins",
        "Reason: " + words(outcome.reason()) + ".");
  }

  private void showTurn(Scene scene, View<M> view) {
    scene.active = view.toMove();
    if (seats.isBot(view.toMove())) {
      scene.say("The bot is thinking", "");
      return;
    }
    scene.say(view.toMove() + " to move", "Click a piece, then a marked square.");
    for (Reason claim : view.claims()) {
      scene.answers.add(
          new Scene.Answer("Claim a draw: " + words(claim), () -> game.act(Action.claim(claim))));
    }
  }

  private static String words(Reason reason) {
    return reason.id().replace('-', ' ');
  }

  @Override
  public final void onPlayed(M move, List<Event> events) {
    log.add(game.view().moveCount(), move, events);
  }

  @Override
  public final void onUndo(View<M> view) {
    log.keepFirst(view.moveCount());
  }

  @Override
  public final void onTurn(Side side, List<M> legalMoves) {
    awaitMove(side);
  }

  @Override
  public final void onEnd(Outcome outcome) {
    refresh();
  }

  final void awaitMove(Side side) {
    refresh();
    if (seats.isBot(side)) {
      V view = game.playerView(side);
      askBot(context -> bot.choose(view, context), game::act);
    }
  }

  /** The answer comes later, which also keeps a listener from changing the game. */
  final <T> void askBot(Function<BotContext, T> question, Consumer<T> onAnswer) {
    thinker.ask(question, onAnswer, failure -> warn("The bot failed: " + failure));
  }

  /** Drops all that belonged to the game as it was before a change. */
  final void refresh() {
    thinker.withdraw();
    deselect();
    warn("");
  }
}
