package io.github.trapchess.cli;

import io.github.trapchess.api.Outcome;
import io.github.trapchess.api.Reason;
import io.github.trapchess.bots.ArenaGame;
import io.github.trapchess.bots.Score;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Follows a running match on standard error: each fault at once, and the score now and then. */
final class MatchProgress {
  private static final long INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(2);

  /** A game that a bot lost by its own fault. */
  record Fault(int game, boolean byFirst, Reason reason, String cause) {
    String describe(MatchOptions match) {
      return Complaints.printable(
          "Game " + game + ": " + match.name(byFirst) + " loses (" + reason + "): " + cause);
    }
  }

  private final MatchOptions match;
  private final PrintWriter err;
  private final List<Fault> faults = new ArrayList<>();
  private int wins;
  private int draws;
  private int losses;
  private long lastShown = System.nanoTime() - INTERVAL_NANOS;

  MatchProgress(MatchOptions match, PrintWriter err) {
    this.match = match;
    this.err = err;
  }

  void add(ArenaGame<?> game) {
    Outcome outcome = game.outcome();
    boolean lost = outcome.winner() == game.firstBotSide().opponent();
    if (outcome.isDraw()) {
      draws++;
    } else if (lost) {
      losses++;
    } else {
      wins++;
    }
    if (game.fault().isPresent()) {
      Fault fault = new Fault(game.number(), lost, outcome.reason(), game.fault().get());
      faults.add(fault);
      err.println(fault.describe(match));
    }
    Score score = Score.of(wins, draws, losses);
    if (score.games() == match.games || System.nanoTime() - lastShown >= INTERVAL_NANOS) {
      lastShown = System.nanoTime();
      err.println(score.games() + "/" + match.games + " games: " + score);
    }
    err.flush();
  }

  /** Returns the faults in the order of their games, whichever ended first. */
  List<Fault> faults() {
    return faults.stream().sorted(Comparator.comparingInt(Fault::game)).toList();
  }
}
