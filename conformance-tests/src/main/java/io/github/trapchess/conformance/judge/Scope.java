package io.github.trapchess.conformance.judge;

import io.github.trapchess.conformance.cases.Case;
import io.github.trapchess.conformance.protocol.Hello;
import io.github.trapchess.conformance.protocol.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a program is held to: all that it lists in {@code hello}, less the skipped rules. */
public record Scope(Hello hello, List<String> skippedRules) {
  /** Returns why the case is not asked, if it is not. */
  public Optional<String> whySkipped(Case testCase) {
    String variant = testCase.variant();
    if (!variant.isEmpty() && !hello.variants().contains(variant)) {
      return Optional.of("hello does not list the variant " + Printable.line(variant));
    }
    Optional<String> feature = needs(testCase).stream().filter(f -> !hello.has(f)).findFirst();
    if (feature.isPresent()) {
      return Optional.of("hello does not list the feature " + Printable.line(feature.get()));
    }
    return skippedRules.stream()
        .filter(testCase.rules()::contains)
        .findFirst()
        .map(rule -> "the rule " + rule + " is skipped");
  }

  /** Returns the parts of an answer that are not compared, each with the reason. */
  public List<String> notCompared() {
    List<String> parts = new ArrayList<>();
    for (String field : List.of("events", "claims")) {
      if (!compares(field)) {
        parts.add(field + ": hello does not list the feature");
      }
    }
    if (!comparesClock()) {
      parts.add("the halfmove clock: the rule P23 is skipped");
    }
    return parts;
  }

  boolean compares(String field) {
    return switch (field) {
      case "events", "claims" -> hello.has(field);
      case "message", "id" -> false;
      default -> true;
    };
  }

  boolean comparesClock() {
    return !skippedRules.contains("P23");
  }

  private static List<String> needs(Case testCase) {
    List<String> features = new ArrayList<>();
    String op = testCase.op();
    // Nobody lists an op that is not in the protocol, and refusing it is what such a case tests.
    boolean madeUp = testCase.expectsError("bad-request") && !Hello.FEATURES.contains(op);
    if (!madeUp && !op.isEmpty() && !op.equals("play") && !op.equals("hello")) {
      features.add(op);
    }
    if (testCase.needsValidation()) {
      features.add("validation");
    }
    if (!op.equals("setup") && !op.equals("hello") && !testCase.startsFromOpening()) {
      features.add("positions");
    }
    return features;
  }
}
