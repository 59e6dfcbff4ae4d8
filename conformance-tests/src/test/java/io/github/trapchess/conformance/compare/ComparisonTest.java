package io.github.trapchess.conformance.compare;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.trapchess.conformance.cases.Case;
import io.github.trapchess.conformance.judge.Examiner;
import io.github.trapchess.conformance.judge.Verdict;
import io.github.trapchess.conformance.program.Program;
import io.github.trapchess.conformance.serve.Server;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each faulty program here is the reference with its answer spoilt when something rare happens. */
class ComparisonTest {
  private static final int PATIENCE = 20_000;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          trap  | moved [Rr] .. ..","trap-hit [Kk] ..","trap-removed | 1 | P11
          trap  | moved P .5 .6","captured p .5","trap-removed       | 2 | P14
          trap  | king-exposed                                       | 1 | P17
          trap  | insufficient-material                              | 1 | P20
          trap  | fivefold-repetition                                | 16 | P22
          trail | promoted . ..","cut                                | 1 | L14
          trail | ("[a-h]\\w+/)..",(\\1..",){2}                      | 0 | L3
          trail | no-move                                            | 0 | L5
          """)
  void rareFaultIsFoundAndShrunk(String variant, String sign, int moves, String rule) {
    Case found = find(variant, spoilt(Pattern.compile(sign), UnaryOperator.identity())).testCase();

    assertThat(found.request().path("moves").size()).isLessThanOrEqualTo(moves);
    assertThat(found.rules()).contains(rule);
    assertThat(found.position().replaceFirst(" .*", "").replaceAll(":[^,]*|[^A-Za-z]", ""))
        .as("the pieces of " + found.position())
        .hasSizeLessThanOrEqualTo(4);
  }

  @Test
  void programThatAcceptsAMoveWithoutItsRemnantIsCaught() {
    Verdict found =
        find("trail", spoilt(Pattern.compile("illegal-move.*\\(L19\\)"), UnaryOperator.identity()));

    assertThat(found.testCase().expectsError("illegal-move")).isTrue();
    assertThat(found.testCase().request().path("moves")).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({"trap, captured", "trail, eliminated"})
  void programWithoutFeaturesIsAskedOnlyToPlayFromTheOpening(String variant, String sign) {
    Program faulty =
        spoilt(Pattern.compile(sign), answer -> answer.replace("\"features\"", "\"none\""));
    List<String> asked = new ArrayList<>();
    Verdict found =
        find(
            variant,
            request -> {
              asked.add(request);
              return faulty.exchange(request);
            });

    assertThat(asked.subList(1, asked.size()))
        .allMatch(request -> request.matches(".*\"play\".*\"(rnbqkbnr/p{8}/8/8/8/8/|- w Q).*"));
    assertThat(found.testCase().startsFromOpening()).isTrue();
  }

  @Test
  void skippedRuleIsNotHeldAgainstTheProgram() {
    Program faulty = spoilt(Pattern.compile("king-exposed"), UnaryOperator.identity());
    Comparison comparison =
        new Comparison(new Examiner(faulty, List.of("P17")), List.of("trap"), 1);

    assertThat(Stream.generate(comparison::step).limit(500)).containsOnly(Optional.empty());
    assertThat(comparison.asked()).isBetween(300L, 499L);
  }

  @Test
  void sameSeedGivesTheSameCase() {
    Program faulty = spoilt(Pattern.compile("promoted"), UnaryOperator.identity());

    assertThat(find("trap", faulty).testCase()).isEqualTo(find("trap", faulty).testCase());
  }

  private static Program spoilt(Pattern sign, UnaryOperator<String> change) {
    return request -> {
      String answer = Server.answer(request);
      return sign.matcher(answer).find() ? answer.replaceFirst(",.*", "}") : change.apply(answer);
    };
  }

  private static Verdict find(String variant, Program program) {
    Comparison comparison = new Comparison(new Examiner(program, List.of()), List.of(variant), 1);
    return comparison.shrink(
        Stream.generate(comparison::step)
            .limit(PATIENCE)
            .flatMap(Optional::stream)
            .findFirst()
            .orElseThrow());
  }
}
