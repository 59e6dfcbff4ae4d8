package io.github.trapchess.examples.swing;

import static io.github.trapchess.api.Square.*;
import static io.github.trapchess.examples.swing.Room.answer;
import static io.github.trapchess.examples.swing.Room.click;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.trapchess.api.Outcome;
import io.github.trapchess.api.Piece;
import io.github.trapchess.api.Reason;
import io.github.trapchess.trap.TrapGame;
import io.github.trapchess.trap.TrapLayout;
import io.github.trapchess.trap.TrapMove;
import io.github.trapchess.trap.TrapState;
import org.junit.jupiter.api.Test;

class TrapTableTest {
  private final Room room = new Room();

  @Test
  void twoPeoplePlaceStacksUnseenAndSeeThemAgainOnlyAtTheEnd() {
    TrapTable table = room.open(TrapTable.newGame(2), Seats.TWO_PEOPLE);
    click(table, A3);
    assertThat(table.scene().curtain).isEqualTo("Black, please look away");
    answer(table, "White is ready");
    click(table, D4, D4);
    assertThat(table.scene().traps).containsExactly(D4, D4);
    answer(table, "Hide my traps");

    assertThat(table.scene().curtain).isEqualTo("White, please look away");
    answer(table, "Black is ready");
    assertThat(table.scene().traps).isEmpty();
    click(table, E5, F7);
    answer(table, "Hide my traps");

    click(table, D2, D4);
    assertThat(table.scene().traps).isEmpty();
    assertThat(table.scene().marked(Mark.FIRED)).containsExactly(D4);
    assertThat(table.log()).contains("trap on d4 removes White's pawn");

    table.resign();
    assertThat(table.scene().headline).isEqualTo("White wins");
    assertThat(table.scene().traps).containsExactly(D4, D4, E5, F7);

    table.undo();
    assertThat(table.scene().traps).isEmpty();
  }

  @Test
  void aDraftTakesOnlyTheAgreedTrapsInItsOwnHalfAndGivesThemBack() {
    TrapTable table = room.open(TrapTable.newGame(3), Seats.BOT_IS_BLACK);
    click(table, E5);
    assertThat(table.scene().notice).contains("your own half");
    assertThat(table.canUndo()).isFalse();

    click(table, A1, B2, C3, D4);
    assertThat(table.scene().notice).contains("All your traps are placed");
    table.rightClick(A1);
    table.undo();
    assertThat(table.scene().traps).containsExactly(B2);

    answer(table, "Place the rest at random");
    assertThat(table.scene().traps).hasSize(3).startsWith(B2);
  }

  @Test
  void aGameSavedDuringSetupGoesOnWithThePlayerWhoHasNotPlaced() {
    TrapGame game = TrapTable.newGame(1);
    game.place(TrapLayout.white(A3));

    TrapTable table = room.open(TrapGame.restore(game.saveRevealed()), Seats.TWO_PEOPLE);

    assertThat(table.scene().headline).isEqualTo("Hand the mouse to Black");
  }

  @Test
  void aSelectedPieceMarksItsMovesAndAnIllegalOneIsExplained() {
    TrapGame game = TrapTable.newGame(0);
    TrapTable table = room.open(game, Seats.TWO_PEOPLE);

    click(table, E2, G1, G3);

    assertThat(table.scene().marked(Mark.TARGET)).containsExactly(F3, H3);
    assertThat(table.scene().notice).contains("g1g3", "(P5)");
    assertThat(game.view().moves()).isEmpty();
  }

  @Test
  void aPromotionWaitsForItsPieceAndCanBeCalledOff() {
    TrapGame game = TrapGame.start(TrapState.parse("4k3/8/8/8/8/8/p6P/4K3 b - - 0 1"));
    TrapTable table = room.open(game, Seats.TWO_PEOPLE);

    click(table, A2, A1, H5);
    assertThat(table.scene().offers).isEmpty();
    click(table, A2, A1);
    assertThat(table.scene().offers)
        .hasSize(4)
        .containsEntry(A1, Piece.BLACK_QUEEN)
        .containsEntry(A4, Piece.BLACK_KNIGHT);
    click(table, A4);

    assertThat(game.view().moves()).containsExactly(TrapMove.parse("a2a1n"));
  }

  @Test
  void aDrawIsOfferedForClaimingWhenTheViewAllowsIt() {
    TrapGame game = TrapGame.start(TrapState.parse("4k3/8/8/8/8/8/8/R3K3 w - - 99 80"));
    TrapTable table = room.open(game, Seats.TWO_PEOPLE);
    assertThat(table.scene().answers).isEmpty();

    click(table, A1, A8);
    assertThat(table.scene().marked(Mark.CHECK)).containsExactly(E8);
    answer(table, "Claim a draw: fifty moves");

    assertThat(game.outcome()).contains(Outcome.draw(Reason.FIFTY_MOVES));
  }

  @Test
  void aLoadedGameHasTheSameLogAsTheOneThatWasSaved() {
    TrapTable table =
        room.open(TrapGame.start(TrapLayout.white(E4), TrapLayout.black()), Seats.TWO_PEOPLE);
    click(table, E2, E4, A7, A6, B2, B3);
    table.undo();

    TrapTable loaded = room.open(TrapGame.restore(table.game().saveRevealed()), Seats.TWO_PEOPLE);

    assertThat(loaded.log()).isEqualTo(table.log()).contains("trap on e4").endsWith("2. a7a6");
  }
}
