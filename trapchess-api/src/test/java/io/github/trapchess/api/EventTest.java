package io.github.trapchess.api;

import static io.github.trapchess.api.Square.*;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EventTest {
  @Test
  void pathRunsFromTheStartTowardTheTarget() {
    assertThat(new Moved(Piece.WHITE_ROOK, A1, null, A4).path()).containsExactly(A2, A3, A4);
    assertThat(new Moved(Piece.BLACK_QUEEN, H8, null, E5).path()).containsExactly(G7, F6, E5);
  }

  @Test
  void trailKnightTurnsItsCornerAndAChessKnightJumps() {
    Moved trailKnight = new Moved(Piece.WHITE_KNIGHT, G1, F1, F3);
    assertThat(trailKnight.path()).containsExactly(F1, F2, F3);
    assertThat(trailKnight.notation()).isEqualTo("moved N g1 f1 f3");
    assertThat(new Moved(Piece.WHITE_KNIGHT, G1, null, F3).path()).containsExactly(F3);
  }

  @Test
  void onlyTheFullTextOfACaptureNamesTheSquaresThatVanish() {
    Captured captured = new Captured(Piece.BLACK_ROOK, A4, List.of(C4, B4));
    assertThat(captured.notation()).isEqualTo("captured r a4");
    assertThat(captured).hasToString("captured r a4 vanished c4b4");
  }

  @Test
  void eventsAndStepsKeepCopiesOfTheirLists() {
    List<Square> squares = new ArrayList<>(List.of(B4));
    List<Event> events = new ArrayList<>(List.of(new Captured(Piece.BLACK_ROOK, A4, squares)));
    Step<String> step = new Step<>("state", events);
    squares.clear();
    events.clear();
    assertThat(step.events())
        .containsExactly(new Captured(Piece.BLACK_ROOK, A4, List.of(B4)))
        .isUnmodifiable();
  }
}
