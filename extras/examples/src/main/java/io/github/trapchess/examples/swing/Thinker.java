package io.github.trapchess.examples.swing;

import io.github.trapchess.api.BotContext;
import io.github.trapchess.api.Budget;
import java.util.Random;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Lets a bot think off the event thread, about one question at a time. Call it on the event thread
 * only: answers arrive there too, so that none can slip in after its question was withdrawn.
 */
final class Thinker {
  private final Executor worker;
  private final Executor eventThread;
  private final Budget budget;
  private final Random random;
  private @Nullable BotContext awaited;

  /** The worker must be a single thread, since a bot may keep a table between its moves. */
  Thinker(Executor worker, Executor eventThread, Budget budget, Random random) {
    this.worker = worker;
    this.eventThread = eventThread;
    this.budget = budget;
    this.random = random;
  }

  /** Withdraws any earlier question, and asks another. */
  <T> void ask(
      Function<BotContext, T> question,
      Consumer<T> onAnswer,
      Consumer<RuntimeException> onFailure) {
    withdraw();
    BotContext context = BotContext.of(random, budget);
    awaited = context;
    worker.execute(
        () -> {
          try {
            T answer = question.apply(context);
            deliver(context, () -> onAnswer.accept(answer));
          } catch (RuntimeException failure) {
            deliver(context, () -> onFailure.accept(failure));
          }
        });
  }

  /** Stops the bot, and drops its answer even if that is already on its way. */
  void withdraw() {
    if (awaited != null) {
      awaited.stop();
      awaited = null;
    }
  }

  private void deliver(BotContext context, Runnable delivery) {
    eventThread.execute(
        () -> {
          if (context.equals(awaited)) {
            awaited = null;
            delivery.run();
          }
        });
  }
}
