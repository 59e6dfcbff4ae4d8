package io.github.trapchess.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.trapchess.conformance.cases.CaseFiles;
import io.github.trapchess.conformance.judge.Examiner;
import io.github.trapchess.conformance.judge.Scope;
import io.github.trapchess.conformance.serve.Server;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Our own cores, tested the way that any Java implementation is. */
class CoresConformanceTest implements ConformanceAdapter {
  @Override
  public String answer(String request) {
    return Server.answer(request);
  }

  /** A hello that lacked something would skip cases, and so leave the tests above green. */
  @Test
  void noCaseIsSkipped() {
    Scope scope = new Examiner(this::answer, List.of()).scope();

    assertThat(scope.notCompared()).isEmpty();
    assertThat(CaseFiles.builtIn())
        .allSatisfy(each -> assertThat(scope.whySkipped(each)).isEmpty());
  }

  /** The fixture is never edited: every later release must read it. */
  @TestFactory
  Stream<DynamicTest> caseFileOfFormatOne() {
    List<DynamicTest> tests =
        ConformanceSuite.read(Path.of("src/test/resources/format-1/cases.jsonl"))
            .tests(this)
            .toList();
    assertThat(tests).hasSize(10);
    return tests.stream();
  }

  /** The games are other people's, so they lie beside the checkout, if anywhere. */
  @TestFactory
  Stream<DynamicTest> realGames() {
    Path games =
        Path.of(System.getProperty("trapchess.checkout"), "../shared/pgn/real/cup-games.jsonl");
    assumeTrue(Files.exists(games), "there is no " + games);
    return ConformanceSuite.read(games).tests(this);
  }
}
