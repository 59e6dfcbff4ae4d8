package io.github.trapchess.bots;

import io.github.trapchess.api.BotContext;
import io.github.trapchess.api.Reason;
import io.github.trapchess.api.Side;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One player's place in one game: a thread on which all that bot's code runs, under a clock. */
final class Seat implements AutoCloseable {
  private static final long TICK_MILLIS = 10;

  /** The threads that are in a bot's code, in any match, those that overran included. */
  private static final Set<Thread> THINKING = ConcurrentHashMap.newKeySet();

  private final Side side;
  private final Terms terms;
  private final Random random;
  private final ExecutorService executor = Executors.newSingleThreadExecutor(this::newThread);
  private volatile @Nullable Thread thread;
  private volatile @Nullable BotContext context;

  Seat(int game, Side side, Terms terms) {
    this.side = side;
    this.terms = terms;
    this.random = terms.random(game, side);
  }

  private Thread newThread(Runnable work) {
    Thread made = new Thread(work, "arena-bot");
    made.setDaemon(true);
    thread = made;
    return made;
  }

  <B> B make(Supplier<? extends B> factory) throws Forfeit, InterruptedException {
    return call("the constructor", factory, terms.secondsToStart());
  }

  <T> T ask(String method, Function<BotContext, T> question) throws Forfeit, InterruptedException {
    return call(method, () -> question.apply(newContext()), terms.secondsToDecide());
  }

  /** Runs on the bot's thread, so that the wait for that thread is not taken from the budget. */
  private BotContext newContext() {
    BotContext made = BotContext.of(random, terms.budget());
    context = made;
    return made;
  }

  private <T> T call(String what, Supplier<? extends T> code, double limit)
      throws Forfeit, InterruptedException {
    Future<T> answer = executor.submit(() -> run(what, code));
    // Counting ticks, rather than reading the time, leaves out the pauses of the whole JVM.
    for (double used = 0; used < limit; used += shareOfCore() * TICK_MILLIS / 1000) {
      try {
        return answer.get(TICK_MILLIS, TimeUnit.MILLISECONDS);
      } catch (TimeoutException expected) {
        // The bot is still thinking.
      } catch (ExecutionException e) {
        throw e.getCause() instanceof Forfeit forfeit
            ? forfeit
            : new Forfeit(side, Forfeit.BOT_ERROR, what + " failed");
      }
    }
    String cause = what + " gave no answer in " + Math.round(limit * 1000) + " ms";
    throw new Forfeit(side, Reason.TIME, cause);
  }

  private <T> T run(String what, Supplier<? extends T> code) throws Forfeit {
    T answer;
    THINKING.add(Thread.currentThread());
    try {
      answer = code.get();
    } catch (Throwable e) {
      throw new Forfeit(side, Forfeit.BOT_ERROR, what + " threw " + Excerpt.of(e));
    } finally {
      THINKING.remove(Thread.currentThread());
    }
    if (answer == null) {
      throw new Forfeit(side, Forfeit.BOT_ERROR, what + " returned null");
    }
    return answer;
  }

  /** A bot is not charged for the time that it waits for a core behind other bots. */
  private static double shareOfCore() {
    long running = THINKING.stream().filter(t -> t.getState() == Thread.State.RUNNABLE).count();
    return Math.min(1, Runtime.getRuntime().availableProcessors() / (double) Math.max(1, running));
  }

  /** Asks a bot that is still thinking to stop and, if it goes on, stops it where the JVM can. */
  @Override
  @SuppressWarnings({"deprecation", "removal"}) // Nothing else takes a core back from such a bot.
  public void close() {
    Optional.ofNullable(context).ifPresent(BotContext::stop);
    executor.shutdownNow();
    Thread last = thread;
    try {
      if (last != null
          && THINKING.contains(last)
          && !executor.awaitTermination(10 * TICK_MILLIS, TimeUnit.MILLISECONDS)) {
        last.stop();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (UnsupportedOperationException | NoSuchMethodError expected) {
      // From Java 20 on the thread runs on, but as a daemon it does not keep the JVM alive.
    }
  }
}
