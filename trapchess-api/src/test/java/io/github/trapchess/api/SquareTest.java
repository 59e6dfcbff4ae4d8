package io.github.trapchess.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SquareTest {
  @Test
  void squaresRunAlongEachRankFromA1ToH8() {
    assertThat(Square.values()).hasSize(64).startsWith(Square.A1, Square.B1).endsWith(Square.H8);
    assertThat(Square.of(4, 3)).isEqualTo(Square.E4);
    assertThat(Square.E4.index()).isEqualTo(28);
    assertThat(Square.H8.bit()).isEqualTo(Long.MIN_VALUE);
  }

  @Test
  void everyWayToNameASquareGivesTheSameOne() {
    for (Square square : Square.values()) {
      assertThat(square).hasToString(square.name().toLowerCase(Locale.ROOT));
      assertThat(Square.parse(square.toString())).isEqualTo(square);
      assertThat(Square.of(square.file(), square.rank())).isEqualTo(square);
      assertThat(Square.ofIndex(square.index())).isEqualTo(square);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "e", "E4", "i4", "e0", "e9", "e44", " e4", "e٤"})
  void textThatNamesNoSquareIsRefused(String text) {
    assertThatThrownBy(() -> Square.parse(text)).isInstanceOf(NotationException.class);
  }

  @ParameterizedTest
  @CsvSource({"-1, 0, -1", "8, 0, 64", "0, -1, -64", "0, 8, 128"})
  void numbersOffTheBoardAreRefused(int file, int rank, int index) {
    assertThatIllegalArgumentException().isThrownBy(() -> Square.of(file, rank));
    assertThatIllegalArgumentException().isThrownBy(() -> Square.ofIndex(index));
  }
}
