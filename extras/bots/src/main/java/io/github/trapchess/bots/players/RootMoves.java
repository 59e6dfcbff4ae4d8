package io.github.trapchess.bots.players;

import io.github.trapchess.api.Searcher;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntUnaryOperator;

/** The order in which a bot considers its moves, which is where its seed makes games differ. */
final class RootMoves {
  private RootMoves() {}

  /** Returns the legal moves by falling merit, and equal ones in random order. */
  static int[] bestFirst(Searcher<?, ?> searcher, Random random, IntUnaryOperator merit) {
    int[] moves = new int[searcher.maxMoves()];
    long[] ranked = new long[searcher.generate(moves, 0)];
    // From the high bits down: the merit, a lot, and the index of the move.
    for (int i = 0; i < ranked.length; i++) {
      long rank = -merit.applyAsInt(moves[i]);
      ranked[i] = (rank << 40) | ((long) random.nextInt(1 << 24) << 16) | i;
    }
    Arrays.sort(ranked);
    return Arrays.stream(ranked).mapToInt(entry -> moves[(int) entry & 0xFFFF]).toArray();
  }
}
