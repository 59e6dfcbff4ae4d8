package io.github.trapchess.conformance.power;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.trapchess.conformance.cases.Case;
import io.github.trapchess.conformance.cases.CaseFiles;
import io.github.trapchess.conformance.judge.Examiner;
import io.github.trapchess.conformance.judge.Verdict;
import io.github.trapchess.conformance.serve.Server;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The built-in cases, and nothing else, as the tests of the profile "pit". PIT starts each test by
 * itself, so the cases are read once, and come in batches to spread the cost of that.
 */
class MutantHunt {
  private static final int BATCH = 100;
  private static final List<Case> CASES = CaseFiles.builtIn();

  static IntStream batches() {
    return IntStream.iterate(0, first -> first < CASES.size(), first -> first + BATCH);
  }

  @ParameterizedTest
  @MethodSource("batches")
  void everyCasePasses(int first) {
    Examiner examiner = new Examiner(Server::answer, List.of());
    for (Case each : CASES.subList(first, Math.min(first + BATCH, CASES.size()))) {
      assertThat(examiner.examine(each).status()).as(each.id()).isEqualTo(Verdict.Status.PASSED);
    }
  }
}
