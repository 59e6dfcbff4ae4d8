package io.github.trapchess.examples.swing;

import static io.github.trapchess.api.Square.*;
import static io.github.trapchess.examples.swing.Room.answer;
import static io.github.trapchess.examples.swing.Room.click;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.trapchess.api.Action;
import io.github.trapchess.api.Outcome;
import io.github.trapchess.api.Reason;
import io.github.trapchess.api.Side;
import io.github.trapchess.trail.TrailGame;
import io.github.trapchess.trap.TrapGame;
import io.github.trapchess.trap.TrapMove;
import org.junit.jupiter.api.Test;

class AgainstTheBotTest {
  private final Room room = new Room();
  private final TrapGame game = TrapTable.newGame(0);

  @Test
  void theBotPlacesUnseenAndMovesFirstAsWhite() {
    TrapGame trapped = TrapTable.newGame(1);
    TrapTable table = room.open(trapped, Seats.BOT_IS_WHITE);
    room.settle();
    assertThat(table.scene().traps).isEmpty();
    click(table, H5);
    answer(table, "Hide my traps");

    room.settle();

    assertThat(trapped.view().moveCount()).isOne();
    assertThat(table.scene().near).isEqualTo(Side.BLACK);
    assertThat(table.canUndo()).isFalse();
  }

  @Test
  void aPersonCannotMoveForTheBotWhileItThinks() {
    TrapTable table = room.open(game, Seats.BOT_IS_BLACK);

    click(table, E2, E4, E7, E5);

    assertThat(game.view().moveCount()).isOne();
    assertThat(table.scene().headline).isEqualTo("The bot is thinking");
  }

  @Test
  void undoTakesBackTheBotsAnswerWithThePersonsMove() {
    TrapTable table = room.open(game, Seats.BOT_IS_BLACK);
    click(table, E2, E4);
    room.settle();
    assertThat(game.view().moveCount()).isEqualTo(2);

    table.undo();
    room.settle();

    assertThat(game.view().moves()).isEmpty();
  }

  @Test
  void anAnswerThatIsOnItsWayIsDroppedAfterUndo() {
    TrapTable table =
        room.open(
            game,
            Seats.BOT_IS_BLACK,
            (view, context) ->
                Action.play(
                    TrapMove.of(
                        view.lastMove().orElseThrow().to() == E4 ? E7 : D7,
                        view.lastMove().orElseThrow().to() == E4 ? E5 : D5)));
    click(table, E2, E4);
    room.think();

    table.undo();
    click(table, D2, D4);
    room.settle();

    assertThat(game.view().moves()).containsExactly(TrapMove.of(D2, D4), TrapMove.of(D7, D5));
  }

  @Test
  void anAnswerThatIsOnItsWayIsDroppedWhenAnotherGameIsOpened() {
    room.open(game, Seats.BOT_IS_WHITE);
    room.think();

    room.open(TrailGame.start(), Seats.TWO_PEOPLE);
    room.settle();

    assertThat(game.view().moves()).isEmpty();
  }

  @Test
  void aPersonMayResignWhileTheBotThinksAndUndoOnlyThat() {
    TrapTable table = room.open(game, Seats.BOT_IS_BLACK);
    click(table, E2, E4);
    table.resign();
    room.settle();
    assertThat(game.outcome()).contains(Outcome.win(Side.BLACK, Reason.RESIGNATION));

    table.undo();
    room.settle();

    assertThat(game.view().moves()).hasSize(2).startsWith(TrapMove.of(E2, E4));
  }

  @Test
  void undoAfterTheBotsResignationGoesBackToThePerson() {
    TrapTable table = room.open(game, Seats.BOT_IS_BLACK, (view, context) -> Action.resign());
    click(table, E2, E4);
    room.settle();

    table.undo();
    room.settle();

    assertThat(game.isOver()).isFalse();
    assertThat(game.view().moves()).isEmpty();
  }

  @Test
  void aBotThatFailsIsReported() {
    TrapTable table =
        room.open(
            game,
            Seats.BOT_IS_WHITE,
            (view, context) -> {
              throw new IllegalStateException("out of ideas");
            });

    room.settle();

    assertThat(table.scene().notice).contains("The bot failed", "out of ideas");
  }
}
