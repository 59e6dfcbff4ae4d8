package io.github.trapchess.conformance.judge;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.trapchess.conformance.cases.Case;
import io.github.trapchess.conformance.judge.Verdict.Status;
import io.github.trapchess.conformance.program.Conversation;
import io.github.trapchess.conformance.program.Misbehaviour;
import io.github.trapchess.conformance.program.Program;
import io.github.trapchess.conformance.protocol.Printable;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Puts cases to one program, and gives a verdict on each. */
public final class Examiner {
  private final Conversation conversation;
  private final Scope scope;

  /** Greets the program, or throws {@link CannotRunException}. */
  public Examiner(Program program, List<String> skippedRules) {
    conversation = new Conversation(program);
    scope = new Scope(conversation.greet(), skippedRules);
  }

  /** Returns what the program is held to. */
  public Scope scope() {
    return scope;
  }

  /** Runs a case. One at a time, as the protocol promises, even if tests run in parallel. */
  public synchronized Verdict examine(Case testCase) {
    Optional<String> skipped = scope.whySkipped(testCase);
    if (skipped.isPresent()) {
      return new Verdict(testCase, Status.SKIPPED, List.of(skipped.get()), "", Duration.ZERO);
    }
    long start = System.nanoTime();
    List<String> details;
    String position = "";
    try {
      ObjectNode answer = conversation.ask(testCase.request());
      details = Judge.differences(scope, testCase, answer);
      if (!details.isEmpty()) {
        position = Printable.line(answer.path("position").asText());
      }
    } catch (Misbehaviour e) {
      details = e.lines();
    }
    Status status = details.isEmpty() ? Status.PASSED : Status.FAILED;
    return new Verdict(
        testCase, status, details, position, Duration.ofNanos(System.nanoTime() - start));
  }
}
