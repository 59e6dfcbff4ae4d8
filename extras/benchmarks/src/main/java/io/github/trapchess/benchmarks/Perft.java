package io.github.trapchess.benchmarks;

import io.github.trapchess.trail.TrailSearcher;
import io.github.trapchess.trail.TrailState;
import io.github.trapchess.trap.TrapSearcher;
import io.github.trapchess.trap.TrapState;
import java.util.function.IntToLongFunction;

/**
 * Perft on the public searchers, with no hash table. The last ply is written to the buffer and
 * counted. Each variant has its own loop, as a bot would, so that its calls are monomorphic.
 */
final class Perft {
  private Perft() {}

  /** Returns a function from a depth to the nodes of a row's position. */
  static IntToLongFunction of(Row row) {
    if (row.group().equals("trail")) {
      TrailSearcher searcher = TrailSearcher.of(TrailState.parse(row.position()));
      int[] buffer = new int[row.depth() * searcher.maxMoves()];
      return depth -> trail(searcher, buffer, 0, depth);
    }
    TrapSearcher searcher = TrapSearcher.of(TrapState.parse(row.position()));
    int[] buffer = new int[row.depth() * searcher.maxMoves()];
    return depth -> trap(searcher, buffer, 0, depth);
  }

  private static long trap(TrapSearcher searcher, int[] buffer, int start, int depth) {
    int end = searcher.generate(buffer, start);
    if (depth == 1) {
      return (long) end - start;
    }
    long nodes = 0;
    for (int i = start; i < end; i++) {
      searcher.make(buffer[i]);
      nodes += trap(searcher, buffer, end, depth - 1);
      searcher.unmake();
    }
    return nodes;
  }

  private static long trail(TrailSearcher searcher, int[] buffer, int start, int depth) {
    int end = searcher.generate(buffer, start);
    if (depth == 1) {
      return (long) end - start;
    }
    long nodes = 0;
    for (int i = start; i < end; i++) {
      searcher.make(buffer[i]);
      nodes += trail(searcher, buffer, end, depth - 1);
      searcher.unmake();
    }
    return nodes;
  }
}
