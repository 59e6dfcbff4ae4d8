package io.github.trapchess.conformance.report;

import io.github.trapchess.conformance.cases.Case;
import io.github.trapchess.conformance.cases.RuleBook;
import io.github.trapchess.conformance.judge.Scope;
import io.github.trapchess.conformance.judge.Verdict;
import io.github.trapchess.conformance.judge.Verdict.Status;
import io.github.trapchess.conformance.protocol.Hello;
import io.github.trapchess.conformance.protocol.Printable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What a run has found so far. Every report is written from it. */
public final class RunRecord {
  private final List<Verdict> verdicts = new ArrayList<>();
  private final Function<Case, String> rerun;
  private final int available;
  private final int selected;
  private Optional<Scope> scope = Optional.empty();
  private Optional<String> error = Optional.empty();

  /** Starts the record. {@code rerun} gives the command that runs one case again. */
  public RunRecord(int available, int selected, Function<Case, String> rerun) {
    this.available = available;
    this.selected = selected;
    this.rerun = rerun;
  }

  /** Notes the greeting. */
  public void greeted(Scope greeted) {
    scope = Optional.of(greeted);
  }

  /** Notes a verdict. */
  public void add(Verdict verdict) {
    verdicts.add(verdict);
  }

  /** Notes why the run could not go on. */
  public void stopped(String cause) {
    error = Optional.of(cause);
  }

  /** Returns why the run could not go on, if it could not. */
  public Optional<String> error() {
    return error;
  }

  /** Tells whether a case failed, known failures aside. */
  public boolean hasFailures() {
    return !with(Status.FAILED).isEmpty();
  }

  /** Tells whether the program was asked any case. */
  public boolean anyRan() {
    return with(Status.SKIPPED).size() < verdicts.size();
  }

  Optional<Hello> hello() {
    return scope.map(Scope::hello);
  }

  List<Verdict> verdicts() {
    return verdicts;
  }

  List<Verdict> with(Status status) {
    return verdicts.stream().filter(verdict -> verdict.status() == status).toList();
  }

  int selected() {
    return selected;
  }

  String rerun(Verdict verdict) {
    return rerun.apply(verdict.testCase());
  }

  /** Returns the tally of each cited rule, in the order of the rules documents. */
  Map<String, Tally> byRule() {
    Map<String, List<Verdict>> citing = new LinkedHashMap<>();
    RuleBook.ids().forEach(rule -> citing.put(rule, new ArrayList<>()));
    for (Verdict verdict : verdicts) {
      List<String> rules = verdict.testCase().rules();
      for (String rule : rules.isEmpty() ? Set.of("none") : new LinkedHashSet<>(rules)) {
        citing.computeIfAbsent(Printable.line(rule), unknown -> new ArrayList<>()).add(verdict);
      }
    }
    citing.values().removeIf(List::isEmpty);
    Map<String, Tally> tallies = new LinkedHashMap<>();
    citing.forEach((rule, cited) -> tallies.put(rule, Tally.of(cited)));
    return tallies;
  }

  /** Returns a line for each thing that the run did not check. */
  List<String> leftOut() {
    List<String> lines = new ArrayList<>();
    count(lines, available - selected, "not selected");
    with(Status.SKIPPED).stream()
        .collect(
            Collectors.groupingBy(
                each -> each.details().get(0), TreeMap::new, Collectors.counting()))
        .forEach((reason, cases) -> count(lines, cases, "skipped: " + reason));
    count(lines, with(Status.KNOWN_FAILURE).size(), "counted as skipped: known failures");
    count(lines, selected - verdicts.size(), "not run: the run stopped early");
    scope.ifPresent(held -> held.notCompared().forEach(part -> lines.add("not compared: " + part)));
    return lines;
  }

  private static void count(List<String> lines, long cases, String what) {
    if (cases > 0) {
      lines.add(cases + (cases == 1 ? " case " : " cases ") + what);
    }
  }
}
