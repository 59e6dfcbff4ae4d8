package io.github.trapchess.bots.players;

import io.github.trapchess.api.BotContext;
import io.github.trapchess.api.Side;
import io.github.trapchess.api.Square;
import io.github.trapchess.trap.TrapLayout;
import io.github.trapchess.trap.TrapMove;
import io.github.trapchess.trap.TrapPlayerView;
import io.github.trapchess.trap.TrapSearcher;

/**
 * Alpha-beta with chance, for Trap chess. Its own traps fire for certain, under either player. The
 * opponent is taken to avoid theirs. Its own landing in the opponent's half is scored both ways,
 * fired and quiet, and the two are weighed by the odds.
 *
 * <p>The style follows from that. A pawn risks less than a queen, and leaves its square clear for
 * the rest of the line, so cheap pieces go first. A second hit loses, so a hit king stays on safe
 * squares.
 */
final class TrapSearch extends AlphaBeta<TrapMove> {
  /** What a first hit costs, as long as there are traps for a second. */
  private static final int HIT = 150;

  /** What it is worth to learn that a square is clear, for each unit of its odds. */
  private static final int PROBE = 100;

  private final TrapSearcher searcher;
  private final Side me;
  private final boolean mindsTraps;

  /** By square of the opponent's half: the odds before the line under search. */
  private final double[] odds = new double[64];

  private long ownHalf;

  /** The squares that the line under search has shown to be clear (P27). */
  private long cleared;

  TrapSearch(TrapSearcher searcher, TrapPlayerView view, boolean mindsTraps, BotContext context) {
    super(searcher, context);
    this.searcher = searcher;
    this.me = view.side();
    this.mindsTraps = mindsTraps;
    if (mindsTraps) {
      for (Square square : Square.values()) {
        if (TrapLayout.canPlace(me, square)) {
          ownHalf |= square.bit();
        } else {
          odds[square.index()] = view.odds(square);
        }
      }
    }
  }

  @Override
  int score(int move, int depth, int alpha, int beta) {
    long landings = searcher.landings(move);
    double risk = risk(move);
    if (risk == 0) {
      return scoreIf(move, landings & ownHalf & searcher.revealTraps(), depth, alpha, beta);
    }
    if (risk == 1) {
      return scoreIf(move, landings, depth, alpha, beta);
    }
    // A firing is the rarer result, so it gets the shallower look.
    double fired = risk * scoreIf(move, landings, depth / 2, -INFINITY, INFINITY);
    if (!mayMake()) {
      return 0;
    }
    // The quiet result matters only where it would bring the average between alpha and beta.
    double known = fired + risk * PROBE;
    int low = bounded(Math.floor((alpha - known) / (1 - risk)));
    int high = bounded(Math.ceil((beta - known) / (1 - risk)));
    return (int) Math.round(known + (1 - risk) * scoreIf(move, 0, depth, low, high));
  }

  private double risk(int move) {
    Square to = searcher.to(move);
    boolean unknown = (cleared & to.bit()) == 0 && searcher.trapsLeft(me.opponent()) > 0;
    return unknown && searcher.toMove() == me ? odds[to.index()] : 0;
  }

  private int scoreIf(int move, long firing, int depth, int alpha, int beta) {
    long before = cleared;
    cleared |= searcher.landings(move) & ~firing;
    searcher.makeAssuming(move, firing);
    int score = reply(depth, alpha, beta);
    searcher.unmake();
    cleared = before;
    return score;
  }

  private static int bounded(double score) {
    return (int) Math.max(-INFINITY, Math.min(INFINITY, score));
  }

  @Override
  int evaluate() {
    int score = ChessEvaluation.of(searcher);
    if (mindsTraps && searcher.trapsLeft(me) + searcher.trapsLeft(me.opponent()) > 0) {
      Side side = searcher.toMove();
      score += HIT * (searcher.hits(side.opponent()) - searcher.hits(side));
    }
    return score;
  }

  @Override
  int gain(int move) {
    return Material.gain(searcher, move);
  }

  @Override
  boolean mustAnswer() {
    return searcher.inCheck();
  }
}
