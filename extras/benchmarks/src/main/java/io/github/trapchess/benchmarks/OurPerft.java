package io.github.trapchess.benchmarks;

import java.util.function.IntToLongFunction;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Perft of one position with this library. */
@State(Scope.Thread)
public class OurPerft {
  @Param("chess/start")
  String id;

  /** Kept so that the JIT cannot drop the warm-up. */
  long warmUpNodes;

  private Row row;
  private IntToLongFunction perft;

  /** Runs the whole group first, so that the JIT cannot fit its code to one position. */
  @Setup
  public void prepare() {
    row = Row.withId(id);
    for (Row other : Row.of(row.group())) {
      warmUpNodes += Perft.of(other).applyAsLong(other.depth() - 1);
    }
    perft = Perft.of(row);
  }

  /** Counts the nodes. */
  @Benchmark
  public void run(Work work) {
    work.done += row.confirm(perft.applyAsLong(row.depth()));
  }
}
