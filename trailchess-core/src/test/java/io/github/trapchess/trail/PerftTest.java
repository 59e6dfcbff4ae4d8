package io.github.trapchess.trail;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PerftTest {
  @ParameterizedTest(name = "{0}")
  @MethodSource("rows")
  void searcherCountsEverySequenceOfABenchmarkPosition(
      String name, String position, int depth, long nodes) {
    TrailSearcher searcher = TrailSearcher.of(TrailState.parse(position));
    assertThat(count(searcher, new int[depth][searcher.maxMoves()])).isEqualTo(nodes);
  }

  static Stream<Object[]> rows() throws IOException {
    String checkout = System.getProperty("trapchess.checkout", "..");
    return Files.readAllLines(Path.of(checkout, "extras/benchmarks/benchmark-positions.tsv"))
        .stream()
        .filter(line -> line.startsWith("trail\t"))
        .map(line -> line.substring("trail\t".length()).split("\t"));
  }

  private static long count(TrailSearcher searcher, int[][] movesByDepth) {
    int[] moves = movesByDepth[searcher.depth()];
    int size = searcher.generate(moves, 0);
    if (searcher.depth() == movesByDepth.length - 1) {
      return size;
    }
    long sequences = 0;
    while (size > 0) {
      searcher.make(moves[--size]);
      sequences += count(searcher, movesByDepth);
      searcher.unmake();
    }
    return sequences;
  }
}
