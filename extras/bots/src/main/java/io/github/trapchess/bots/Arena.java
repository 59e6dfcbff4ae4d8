package io.github.trapchess.bots;

import io.github.trapchess.api.Budget;
import io.github.trapchess.api.Game;
import io.github.trapchess.api.InvalidSetupException;
import io.github.trapchess.api.Reason;
import io.github.trapchess.trail.TrailBot;
import io.github.trapchess.trail.TrailGame;
import io.github.trapchess.trap.TrapBot;
import io.github.trapchess.trap.TrapGame;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A match between two bots. Immutable.
 *
 * <pre>{@code
 * Score score = Arena.trap(MyBot::new, Bots.trap("greedy")).withSeed(7).play(200);
 * }</pre>
 *
 * <p>Games are numbered from 1, and the first bot is White in the odd ones. Each gets new bots from
 * the factories, which several threads call at once. Under a budget of nodes, a game depends on
 * nothing but the seed and its number, if the bots draw only on their context's random source.
 *
 * <p>A bot loses its game, and the match goes on, if it throws or returns null (the reason is
 * {@code bot-error}), breaks a rule ({@code illegal-move}, {@code illegal-claim}, {@code
 * illegal-layout}), or {@linkplain #withGrace overruns} ({@code time}). The arena is <b>no
 * sandbox</b>: a bot can do whatever its host can.
 *
 * @param <G> the variant's type of game
 */
public final class Arena<G extends Game<?, ?>> {
  private static final int MAX_THREADS = 1024;

  private final Pairing<G> pairing;
  private final Terms terms;
  private final int threads;

  private Arena(Pairing<G> pairing) {
    this(
        pairing,
        new Terms(1, Budget.ofNodes(10_000), Duration.ofSeconds(1)),
        Runtime.getRuntime().availableProcessors());
  }

  private Arena(Pairing<G> pairing, Terms terms, int threads) {
    this.pairing = pairing;
    this.terms = terms;
    this.threads = threads;
  }

  /**
   * {@return a match of Trap chess with three traps each}
   *
   * @param first makes the bot for which the score is counted
   * @param second makes its opponent
   */
  public static Arena<TrapGame> trap(
      Supplier<? extends TrapBot> first, Supplier<? extends TrapBot> second) {
    return trap(first, second, 3, 3);
  }

  /**
   * {@return a match of Trap chess}
   *
   * @param first makes the bot for which the score is counted
   * @param second makes its opponent
   * @param whiteTraps how many traps White places, from 0 to 32
   * @param blackTraps how many Black places
   * @throws InvalidSetupException if a count is out of range
   */
  public static Arena<TrapGame> trap(
      Supplier<? extends TrapBot> first,
      Supplier<? extends TrapBot> second,
      int whiteTraps,
      int blackTraps) {
    return new Arena<>(Pairing.trap(first, second, whiteTraps, blackTraps));
  }

  /**
   * {@return a match of Trail Chess with a limit of 1,000 moves a game}
   *
   * @param first makes the bot for which the score is counted
   * @param second makes its opponent
   */
  public static Arena<TrailGame> trail(
      Supplier<? extends TrailBot> first, Supplier<? extends TrailBot> second) {
    return trail(first, second, 1000);
  }

  /**
   * {@return a match of Trail Chess}
   *
   * @param first makes the bot for which the score is counted
   * @param second makes its opponent
   * @param moveLimit after how many moves, of both players together, a game is drawn by {@link
   *     Reason#MOVE_LIMIT}; from 1 to 1,000,000
   * @throws IllegalArgumentException if the limit is out of range
   */
  public static Arena<TrailGame> trail(
      Supplier<? extends TrailBot> first, Supplier<? extends TrailBot> second, int moveLimit) {
    return new Arena<>(Pairing.trail(first, second, moveLimit));
  }

  /**
   * {@return this match with another seed}
   *
   * @param seed any number; 1 by default
   */
  public Arena<G> withSeed(long seed) {
    return new Arena<>(pairing, new Terms(seed, terms.budget(), terms.grace()), threads);
  }

  /**
   * {@return this match with another budget for each decision}
   *
   * @param budget 10,000 nodes by default
   */
  public Arena<G> withBudget(Budget budget) {
    Objects.requireNonNull(budget, "budget");
    return new Arena<>(pairing, new Terms(terms.seed(), budget, terms.grace()), threads);
  }

  /**
   * {@return this match with another grace} A decision overruns if it takes longer than its budget
   * of time and the grace together. Under a budget of nodes, which only the bot can count, it may
   * take five times the grace and a second for each 10,000 nodes. A factory may take five times the
   * grace. Pauses of the JVM, and waiting for a core behind other bots, do not count.
   *
   * @param grace more than zero; a second by default
   * @throws IllegalArgumentException if it is not
   */
  public Arena<G> withGrace(Duration grace) {
    if (grace.isNegative() || grace.isZero()) {
      throw new IllegalArgumentException("the grace is more than zero, not " + grace);
    }
    return new Arena<>(pairing, new Terms(terms.seed(), terms.budget(), grace), threads);
  }

  /**
   * {@return this match with another number of games at a time}
   *
   * @param threads from 1 to 1,024; by default one for each core
   * @throws IllegalArgumentException if it is out of range
   */
  public Arena<G> withThreads(int threads) {
    if (threads < 1 || threads > MAX_THREADS) {
      throw new IllegalArgumentException(
          "a match has 1 to " + MAX_THREADS + " threads, not " + threads);
    }
    return new Arena<>(pairing, terms, threads);
  }

  /**
   * Plays the first games of the match.
   *
   * @param games how many, at least 1
   * @return the first bot's score
   * @throws IllegalArgumentException if it is less
   * @throws InterruptedException if this thread is interrupted, which abandons the match
   */
  public Score play(int games) throws InterruptedException {
    return play(1, games, game -> {});
  }

  /**
   * Plays any range of the match's games, just as the whole match would.
   *
   * @param from the number of the first, at least 1
   * @param games how many, at least 1
   * @param listener gets each game as it ends, on this thread; if it throws, the match is abandoned
   * @return the first bot's score in these games
   * @throws IllegalArgumentException if the range is empty, or leaves the positive {@code int}s
   * @throws InterruptedException if this thread is interrupted, which abandons the match
   */
  public Score play(int from, int games, Consumer<? super ArenaGame<G>> listener)
      throws InterruptedException {
    Objects.requireNonNull(listener, "listener");
    if (from < 1 || games < 1 || games - 1 > Integer.MAX_VALUE - from) {
      throw new IllegalArgumentException(
          ("cannot play " + games + " games from game " + from)
              + (": a match has at least one, and numbers them from 1 to " + Integer.MAX_VALUE));
    }
    ExecutorService pool = Executors.newFixedThreadPool(threads, work -> new Thread(work, "arena"));
    try {
      CompletionService<ArenaGame<G>> running = new ExecutorCompletionService<>(pool);
      Score score = Score.of(0, 0, 0);
      int started = 0;
      while (score.games() < games) {
        // Only a few games wait at a time, so a match of any length takes the same memory.
        while (started < games && started - score.games() < 2 * threads) {
          int number = from + started++;
          running.submit(() -> pairing.play(number, terms));
        }
        ArenaGame<G> game = running.take().get();
        score = score.plus(game);
        listener.accept(game);
      }
      return score;
    } catch (ExecutionException e) {
      throw new IllegalStateException("the arena could not finish a game", e.getCause());
    } finally {
      pool.shutdownNow();
    }
  }
}
