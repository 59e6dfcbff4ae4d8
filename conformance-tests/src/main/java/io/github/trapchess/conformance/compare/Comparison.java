package io.github.trapchess.conformance.compare;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.trapchess.conformance.cases.Case;
import io.github.trapchess.conformance.judge.Examiner;
import io.github.trapchess.conformance.judge.Verdict;
import io.github.trapchess.conformance.judge.Verdict.Status;
import io.github.trapchess.conformance.protocol.CannotRunException;
import io.github.trapchess.conformance.protocol.Hello;
import io.github.trapchess.conformance.serve.Reference;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Asks a program and the reference the same fresh requests, until they disagree. */
public final class Comparison {
  /** Each try may cost a whole timeout, if the fault is that the program hangs. */
  private static final Duration TIME_TO_SHRINK = Duration.ofSeconds(20);

  private static final Pattern MOVE_THAT_DIFFERS =
      Pattern.compile("legal: (?:missing|extra) (\\S+).*");

  private final Examiner examiner;
  private final List<Explorer> explorers;
  private final long seed;
  private long turns;
  private long asked;

  /** Prepares to compare in those of the variants that the program has. */
  public Comparison(Examiner examiner, List<String> variants, long seed) {
    this.examiner = examiner;
    this.seed = seed;
    Hello hello = examiner.scope().hello();
    explorers =
        variants.stream()
            .distinct()
            .filter(hello.variants()::contains)
            .map(variant -> new Explorer(variant, hello, new Dice(seed)))
            .toList();
    if (explorers.isEmpty()) {
      throw new CannotRunException(
          "the program's hello does not list " + String.join(" or ", variants));
    }
  }

  /** Returns how many requests the program has been asked in the search. */
  public long asked() {
    return asked;
  }

  /** Returns how many games have been begun. */
  public int games() {
    return explorers.stream().mapToInt(Explorer::games).sum();
  }

  /** Takes the next request, and returns the verdict if the program's answer is wrong. */
  public Optional<Verdict> step() {
    Verdict verdict = examine(explorers.get((int) (turns++ % explorers.size())).next());
    asked += verdict.status() == Status.SKIPPED ? 0 : 1;
    return Optional.of(verdict).filter(found -> found.status() == Status.FAILED);
  }

  /** Returns the smallest disagreement that can be reached from one that was found. */
  public Verdict shrink(Verdict found) {
    long deadline = System.nanoTime() + TIME_TO_SHRINK.toNanos();
    AtomicReference<Verdict> smallest = new AtomicReference<>(found);
    Shrinker shrinker =
        new Shrinker(
            request -> {
              if (System.nanoTime() - deadline > 0 || !isAlike(request, found)) {
                return false;
              }
              Verdict verdict = examine(request);
              if (verdict.status() == Status.FAILED) {
                smallest.set(verdict);
              }
              return verdict.status() == Status.FAILED;
            });
    shrinker.shrink(found.testCase().request());
    return cited(Objects.requireNonNull(smallest.get()));
  }

  /** Cutting moves mostly makes them illegal, which must not lead from one fault to another. */
  private static boolean isAlike(ObjectNode request, Verdict found) {
    JsonNode error = Reference.answer(request).path("error");
    return error.isMissingNode() || error.equals(found.testCase().expect().path("error"));
  }

  private Verdict examine(ObjectNode request) {
    ObjectNode expect = Reference.answer(request);
    if (expect.path("error").asText().equals("internal-error")) {
      throw new CannotRunException("the reference failed on " + request + ": " + expect);
    }
    expect.remove("message");
    boolean skipping = !examiner.scope().skippedRules().isEmpty();
    List<String> rules = skipping ? Citations.of(Question.of(request)) : List.of();
    String id = request.path("variant").asText() + "/compare-" + seed;
    return examiner.examine(new Case(id, rules, request, expect));
  }

  /** When the lists of moves differ, the rules to read are those of a move that one list lacks. */
  private static Verdict cited(Verdict verdict) {
    Case found = verdict.testCase();
    Question question = Question.of(found.request());
    Matcher move = MOVE_THAT_DIFFERS.matcher(verdict.details().get(0));
    List<String> rules = Citations.of(move.matches() ? question.then(move.group(1)) : question);
    Case cited = new Case(found.id(), rules, found.request(), found.expect());
    return new Verdict(
        cited, verdict.status(), verdict.details(), verdict.position(), verdict.time());
  }
}
