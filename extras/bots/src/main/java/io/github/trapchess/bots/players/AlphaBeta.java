package io.github.trapchess.bots.players;

import io.github.trapchess.api.BotContext;
import io.github.trapchess.api.Outcome;
import io.github.trapchess.api.Searcher;

/**
 * Iterative alpha-beta for one decision, in either variant. Past its depth it follows captures
 * until the position is quiet. Scores are in hundredths of a pawn, for the player to move.
 */
abstract class AlphaBeta<M> {
  static final int WIN = 20_000;
  static final int INFINITY = 2 * WIN;
  private static final int MAX_PLY = 40;

  /** What a capture might bring beside its material. */
  private static final int MARGIN = 150;

  private final Searcher<?, M> searcher;
  private final BotContext context;
  private final int[][] movesByPly = new int[MAX_PLY][];

  /** By ply: the quiet move that last refuted a line. It is tried first among the quiet ones. */
  private final int[] killers = new int[MAX_PLY];

  private long nodes;
  private boolean stopped;
  private int bestScore;

  AlphaBeta(Searcher<?, M> searcher, BotContext context) {
    this.searcher = searcher;
    this.context = context;
  }

  /** Scores a running position without looking ahead. */
  abstract int evaluate();

  /** Returns the material that a move wins at once. */
  abstract int gain(int move);

  /** Scores a move for its player: makes it, calls {@link #reply}, and takes it back. */
  abstract int score(int move, int depth, int alpha, int beta);

  /** Returns whether the player to move cannot just leave the position as it is. */
  boolean mustAnswer() {
    return false;
  }

  /** Searches deeper and deeper until the budget is spent, or the result is sure. */
  final M bestMove() {
    int[] moves = RootMoves.bestFirst(searcher, context.random(), this::gain);
    bestScore = evaluate();
    for (int depth = 1; depth < MAX_PLY && moves.length > 1 && !stopped; depth++) {
      int alpha = -INFINITY;
      for (int i = 0; i < moves.length && mayMake(); i++) {
        int move = moves[i];
        int score = score(move, depth, alpha, INFINITY);
        // The best move so far is searched first, so even an unfinished round can improve on it.
        if (score > alpha && !stopped) {
          alpha = score;
          bestScore = score;
          System.arraycopy(moves, 0, moves, 1, i);
          moves[0] = move;
        }
      }
      stopped |= Math.abs(bestScore) >= WIN - depth;
    }
    return searcher.decode(moves[0]);
  }

  /** Returns the score of {@link #bestMove}. */
  final int bestScore() {
    return bestScore;
  }

  /** Counts a node, if the budget has one. Once it has none, all scores are void. */
  final boolean mayMake() {
    stopped = stopped || context.shouldStop(nodes++);
    return !stopped;
  }

  /** Scores the move just made, for its player, by the best reply to it. */
  final int reply(int depth, int alpha, int beta) {
    return -search(depth - 1, -beta, -alpha);
  }

  private int search(int depth, int alpha, int beta) {
    int ply = searcher.depth();
    Outcome outcome = searcher.outcome().orElse(null);
    if (outcome != null && !outcome.isDraw()) {
      return outcome.winner() == searcher.toMove() ? WIN - ply : ply - WIN;
    }
    if (outcome != null || searcher.repetitions() > 1) {
      return 0;
    }
    if (ply == MAX_PLY) {
      return evaluate();
    }
    boolean capturesOnly = depth <= 0 && !mustAnswer();
    int standing = capturesOnly ? evaluate() : -INFINITY;
    if (standing >= beta) {
      return standing;
    }
    if (movesByPly[ply] == null) {
      movesByPly[ply] = new int[searcher.maxMoves()];
    }
    int[] moves = movesByPly[ply];
    int best = standing;

    int count = searcher.generateCaptures(moves, 0);
    for (int i = 0; i < count && best < beta; i++) {
      int move = nextCapture(moves, i, count);
      if (capturesOnly && gain(move) <= Math.max(0, alpha - standing - MARGIN)) {
        // The rest win nothing, or too little to matter.
        return Math.max(best, Math.min(alpha, standing + gain(move) + MARGIN));
      }
      if (!mayMake()) {
        return 0;
      }
      best = Math.max(best, score(move, depth, Math.max(alpha, best), beta));
    }
    if (capturesOnly || best >= beta) {
      return best;
    }

    count = searcher.generateQuiets(moves, 0);
    for (int i = 1; i < count; i++) {
      if (moves[i] == killers[ply]) {
        swap(moves, 0, i);
      }
    }
    for (int i = 0; i < count && best < beta && mayMake(); i++) {
      int score = score(moves[i], depth, Math.max(alpha, best), beta);
      if (score > Math.max(alpha, best)) {
        killers[ply] = moves[i];
      }
      best = Math.max(best, score);
    }
    return best;
  }

  /** Brings forward the capture that wins most, and among those the one by the cheapest piece. */
  private int nextCapture(int[] moves, int next, int count) {
    int bestRank = Integer.MIN_VALUE;
    for (int i = next; i < count; i++) {
      int rank = 1000 * gain(moves[i]) - Material.value(searcher.moved(moves[i]));
      if (rank > bestRank) {
        bestRank = rank;
        swap(moves, next, i);
      }
    }
    return moves[next];
  }

  private static void swap(int[] moves, int i, int j) {
    int move = moves[i];
    moves[i] = moves[j];
    moves[j] = move;
  }
}
