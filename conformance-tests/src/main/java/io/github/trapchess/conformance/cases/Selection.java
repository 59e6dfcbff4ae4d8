package io.github.trapchess.conformance.cases;

import io.github.trapchess.conformance.protocol.Hello;
import io.github.trapchess.conformance.protocol.Printable;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * The user's choice of cases. A case is selected when it fits each of the first three lists that is
 * not empty. Skipped rules and known failures apply to the selected cases, and are reported.
 */
public record Selection(
    List<String> variants,
    List<String> rules,
    List<Glob> ids,
    List<String> skippedRules,
    List<Glob> knownFailures) {

  /** Every case, with none skipped or excused. */
  public static final Selection ALL =
      new Selection(List.of(), List.of(), List.of(), List.of(), List.of());

  /** Refuses variants and rules that do not exist, which would otherwise go unnoticed. */
  public Selection {
    for (String variant : variants) {
      if (!Hello.VARIANTS.contains(variant)) {
        throw new IllegalArgumentException(
            "there is no variant " + Printable.quote(variant) + "; choose trap or trail");
      }
    }
    rules = rules.stream().map(RuleBook::id).toList();
    skippedRules = skippedRules.stream().map(RuleBook::id).toList();
  }

  /** Returns the selected cases, the simplest first. */
  public List<Case> among(List<Case> cases) {
    return cases.stream()
        .filter(each -> variants.isEmpty() || variants.contains(each.variant()))
        .filter(each -> rules.isEmpty() || !Collections.disjoint(rules, each.rules()))
        .filter(each -> ids.isEmpty() || matches(ids, each))
        .sorted(Case.SIMPLEST_FIRST)
        .toList();
  }

  /** Tells whether the case is expected to fail. */
  public boolean isKnownFailure(Case testCase) {
    return matches(knownFailures, testCase);
  }

  /** Returns the selection whose lists hold the entries of this one and of another. */
  public Selection plus(Selection more) {
    return new Selection(
        join(variants, more.variants),
        join(rules, more.rules),
        join(ids, more.ids),
        join(skippedRules, more.skippedRules),
        join(knownFailures, more.knownFailures));
  }

  private static <T> List<T> join(List<T> some, List<T> more) {
    return Stream.concat(some.stream(), more.stream()).toList();
  }

  private static boolean matches(List<Glob> globs, Case testCase) {
    return globs.stream().anyMatch(glob -> glob.matches(testCase.id()));
  }
}
