package io.github.trapchess.examples.swing;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.trapchess.api.Action;
import io.github.trapchess.api.BotContext;
import io.github.trapchess.api.Budget;
import io.github.trapchess.api.Square;
import io.github.trapchess.api.View;
import io.github.trapchess.trail.TrailGame;
import io.github.trapchess.trap.TrapBot;
import io.github.trapchess.trap.TrapGame;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.Random;

/** Tables without a window, whose two threads are queues that a test runs when it likes. */
final class Room {
  private final Queue<Runnable> worker = new ArrayDeque<>();
  private final Queue<Runnable> events = new ArrayDeque<>();
  private final Thinker thinker =
      new Thinker(worker::add, events::add, Budget.ofNodes(1), new Random(1));

  TrapTable open(TrapGame game, Seats seats) {
    return open(game, seats, Room::firstMove);
  }

  TrapTable open(TrapGame game, Seats seats, TrapBot bot) {
    TrapTable table = new TrapTable(game, seats, bot, thinker);
    table.open(table::scene);
    return table;
  }

  TrailTable open(TrailGame game, Seats seats) {
    TrailTable table = new TrailTable(game, seats, Room::firstMove, thinker);
    table.open(table::scene);
    return table;
  }

  /** Lets the bot think, but leaves its answer on the way. */
  void think() {
    drain(worker);
  }

  void settle() {
    while (!worker.isEmpty() || !events.isEmpty()) {
      drain(worker);
      drain(events);
    }
  }

  private static void drain(Queue<Runnable> queue) {
    while (!queue.isEmpty()) {
      queue.remove().run();
    }
  }

  private static <M> Action<M> firstMove(View<M> view, BotContext context) {
    return Action.play(view.legalMoves().get(0));
  }

  static void click(Table<?, ?> table, Square... squares) {
    for (Square square : squares) {
      table.click(square);
    }
  }

  static void answer(Table<?, ?> table, String label) {
    List<Scene.Answer> answers = table.scene().answers;
    assertThat(answers).extracting(Scene.Answer::label).containsExactly(label);
    table.respond(answers.get(0).action());
  }
}
