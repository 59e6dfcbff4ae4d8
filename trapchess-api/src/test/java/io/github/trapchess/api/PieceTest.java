package io.github.trapchess.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PieceTest {
  @Test
  void eachPieceIsFoundByItsSideAndType() {
    for (Piece piece : Piece.values()) {
      assertThat(Piece.of(piece.side(), piece.type())).isEqualTo(piece);
      assertThat(piece.name()).isEqualTo(piece.side().name() + "_" + piece.type().name());
    }
  }

  @Test
  void whiteHasTheCapitalLetters() {
    assertThat(Piece.values())
        .extracting(Piece::letter)
        .containsExactly('P', 'N', 'B', 'R', 'Q', 'K', 'p', 'n', 'b', 'r', 'q', 'k');
  }
}
