package io.github.trapchess.conformance;

import io.github.trapchess.conformance.cases.Bundle;
import io.github.trapchess.conformance.cases.Case;
import io.github.trapchess.conformance.cases.Selection;
import io.github.trapchess.conformance.judge.Examiner;
import io.github.trapchess.conformance.judge.Verdict;
import io.github.trapchess.conformance.program.Misbehaviour;
import io.github.trapchess.conformance.protocol.CannotRunException;
import io.github.trapchess.conformance.protocol.Printable;
import io.github.trapchess.conformance.report.FailureText;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;

/** Tells JUnit the verdicts on an implementation that runs in this JVM. */
final class DynamicCases {
  private final Examiner examiner;
  private final Selection selection;

  DynamicCases(ConformanceAdapter adapter, Selection selection) {
    this.examiner = new Examiner(request -> exchange(adapter, request), selection.skippedRules());
    this.selection = selection;
  }

  Stream<DynamicTest> of(List<Case> all) {
    List<Case> cases = selection.among(all);
    if (cases.stream().allMatch(each -> examiner.scope().whySkipped(each).isPresent())) {
      throw new CannotRunException(
          "no case would run: " + cases.size() + " are selected, and all of those skipped");
    }
    return cases.stream()
        .map(each -> DynamicTest.dynamicTest(Printable.line(each.id()), () -> run(each)));
  }

  private void run(Case testCase) {
    Verdict plain = examiner.examine(testCase);
    Verdict verdict = selection.isKnownFailure(testCase) ? plain.asKnownFailure() : plain;
    switch (verdict.status()) {
      case FAILED -> {
        String title = verdict.id() + " (suite " + Bundle.version() + ")\n";
        Assertions.fail(title + FailureText.of(verdict, ""));
      }
      case SKIPPED -> Assumptions.abort(verdict.details().get(0));
      case KNOWN_FAILURE -> Assumptions.abort("known failure");
      case FIXED -> System.err.println("The known failure " + verdict.id() + " now passes.");
      default -> {}
    }
  }

  private static String exchange(ConformanceAdapter adapter, String request) throws Misbehaviour {
    try {
      return Objects.requireNonNull(adapter.answer(request), "the answer is null");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw Misbehaviour.threw(e);
    } catch (Exception | AssertionError | StackOverflowError e) {
      throw Misbehaviour.threw(e);
    }
  }
}
