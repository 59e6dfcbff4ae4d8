package io.github.trapchess.examples.swing;

import static io.github.trapchess.api.Square.*;
import static io.github.trapchess.examples.swing.Room.click;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.trapchess.api.Piece;
import io.github.trapchess.trail.TrailGame;
import io.github.trapchess.trail.TrailMove;
import io.github.trapchess.trail.TrailState;
import org.junit.jupiter.api.Test;

class TrailTableTest {
  private final Room room = new Room();

  @Test
  void aPieceGoesFromTheRackToItsStartAndThenToItsTarget() {
    TrailGame game = TrailGame.start();
    TrailTable table = room.open(game, Seats.TWO_PEOPLE);
    table.clickRack(Piece.BLACK_PAWN);
    assertThat(table.scene().held).isNull();

    table.clickRack(Piece.WHITE_PAWN);
    assertThat(table.scene().marked(Mark.AVAILABLE)).hasSize(64);
    click(table, B2);
    assertThat(table.scene().marked(Mark.TARGET)).containsExactly(C2, D2, B3, B4);
    click(table, B4);

    assertThat(game.view().moves()).containsExactly(TrailMove.parse("P@b2b4"));
    assertThat(table.scene().racks).containsEntry(Piece.WHITE_PAWN, 7).hasSize(10);
  }

  @Test
  void anEmptySlotAndAHeldSquareAreRefused() {
    TrailTable table = room.open(game("r:a1a2 w Rq"), Seats.TWO_PEOPLE);

    table.clickRack(Piece.WHITE_QUEEN);
    assertThat(table.scene().notice).isEqualTo("Your rack has no queen left.");
    table.clickRack(Piece.WHITE_ROOK);
    click(table, A1);
    assertThat(table.scene().notice).isEqualTo("The rook cannot start on a1.");
  }

  @Test
  void aKnightWithTwoPathsWaitsForItsCorner() {
    TrailGame game = TrailGame.start();
    TrailTable table = room.open(game, Seats.TWO_PEOPLE);
    table.clickRack(Piece.WHITE_KNIGHT);

    click(table, G1, F3, F3);
    assertThat(table.scene().options)
        .extracting(Scene.Option::handle)
        .containsExactlyInAnyOrder(G3, F1);
    click(table, F1);

    assertThat(game.view().moves()).containsExactly(TrailMove.parse("N@g1f1f3"));
  }

  @Test
  void aKnightWithOnePathTakesItAndWithNoneIsToldWhy() {
    TrailGame game = game("N:h1g1,r:h2g2 w q");
    TrailTable table = room.open(game, Seats.TWO_PEOPLE);

    click(table, G1, H3);
    assertThat(table.scene().notice.lines()).hasSize(2);
    click(table, F3);

    assertThat(game.view().moves()).containsExactly(TrailMove.parse("g1f1f3"));
  }

  @Test
  void aCutIsMarkedAndAnySquareOfARemnantChoosesIt() {
    TrailGame game = game("R:a5b5,q:d8d7d6d5d4d3d2 w -");
    TrailTable table = room.open(game, Seats.TWO_PEOPLE);

    click(table, B5);
    assertThat(table.scene().marked(Mark.CUT)).contains(D5, F5).doesNotContain(C5);
    click(table, F5, H8);
    assertThat(table.scene().options).extracting(Scene.Option::handle).containsExactly(D2, D6);
    assertThat(table.scene().notice).contains("remnant");
    click(table, D7);

    assertThat(game.view().moves()).containsExactly(TrailMove.parse("b5f5/d6"));
    assertThat(table.scene().options).isEmpty();
  }

  @Test
  void aChoiceSurvivesSavingAndUndoCancelsIt() {
    TrailTable saved = room.open(game("R:a1a2a3a4a5 w q"), Seats.TWO_PEOPLE);
    click(saved, A5, A3);
    TrailTable table =
        room.open(TrailGame.restore(saved.game().saveRevealed()), Seats.BOT_IS_BLACK);
    assertThat(table.scene().options).hasSize(2);

    table.undo();

    assertThat(table.scene().options).isEmpty();
    assertThat(table.scene().headline).isEqualTo("White to move");
  }

  @Test
  void theBotFinishesAChoiceThatALoadedGameLeavesIt() {
    TrailGame game = game("R:a1a2a3a4a5 w q a5a3");
    room.open(game, Seats.BOT_IS_WHITE);

    room.settle();

    assertThat(game.view().moves()).containsExactly(TrailMove.parse("a5a3/a2"));
  }

  private static TrailGame game(String position) {
    return TrailGame.start(TrailState.parse(position));
  }
}
