package io.github.trapchess.trap;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.trapchess.api.Board;
import io.github.trapchess.api.Captured;
import io.github.trapchess.api.Event;
import io.github.trapchess.api.Moved;
import io.github.trapchess.api.Piece;
import io.github.trapchess.api.Promoted;
import io.github.trapchess.api.Side;
import io.github.trapchess.api.Square;
import io.github.trapchess.trap.model.Script;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whatever a game has been through can be taken back, told to others, and saved. */
class HistoryTest {
  @Property(seed = "11")
  void notationReadsBack(@ForAll(supplier = Scripts.class) Script script) {
    TrapGame game = Scripts.started(script);
    for (String move : script.moves()) {
      assertThat(TrapMove.parse(move)).hasToString(move);
      for (Event event : game.play(move)) {
        assertThat(TrapEvent.parseAny(event.toString())).isEqualTo(event);
      }
      TrapState state = game.state();
      assertThat(TrapState.parse(state.revealNotation())).isEqualTo(state).hasSameHashCodeAs(state);
      assertThat(TrapBoard.parse(state.board().toString())).isEqualTo(state.board());
    }
    TrapView read = TrapView.parse(game.view().toString());
    assertThat(read).isEqualTo(game.view()).hasSameHashCodeAs(game.view());
    assertThat(Looks.of(read)).isEqualTo(Looks.of(game.view()));
  }

  @Property(seed = "12")
  void undoRestoresEverything(@ForAll(supplier = Scripts.class) Script script) {
    TrapGame game = Scripts.started(script);
    Deque<List<Object>> earlier = new ArrayDeque<>();
    for (String move : script.moves()) {
      earlier.push(everything(game));
      game.play(move);
    }
    List<Object> end = everything(game);
    while (!earlier.isEmpty()) {
      TrapView remote = game.view();
      game.undo();
      assertThat(everything(game)).isEqualTo(earlier.pop());
      assertThat(remote.undone()).hasValue(game.view());
    }
    assertThat(game.view().undone()).isEmpty();
    script.moves().forEach(game::play);
    assertThat(everything(game)).isEqualTo(end);
  }

  @Property(seed = "13")
  void movesThatWereTakenBackLeaveNoTrace(
      @ForAll(supplier = Scripts.class) Script script, @ForAll Random random) {
    TrapGame game = Scripts.started(script);
    for (String move : script.moves()) {
      int detour = 0;
      for (int most = random.nextInt(6); detour < most && !game.isOver(); detour++) {
        List<TrapMove> legal = game.view().legalMoves();
        game.play(legal.get(random.nextInt(legal.size())));
      }
      IntStream.range(0, detour).forEach(unused -> game.undo());
      game.play(move);
    }
    assertThat(everything(game)).isEqualTo(everything(Scripts.played(script)));
  }

  @Property(seed = "14")
  void eventsAloneRebuildTheBoard(@ForAll(supplier = Scripts.class) Script script) {
    TrapGame game = Scripts.started(script);
    Map<Square, Piece> board = pieces(game.view().board());
    for (String move : script.moves()) {
      Square landed = null;
      for (Event event : game.play(move)) {
        if (event instanceof Moved moved) {
          assertThat(board.remove(moved.from())).isEqualTo(moved.piece());
          board.put(moved.to(), moved.piece());
          landed = moved.to();
        } else if (event instanceof Captured captured && captured.square() != landed) {
          assertThat(board.remove(captured.square())).isEqualTo(captured.piece());
        } else if (event instanceof Promoted promoted) {
          board.put(promoted.square(), promoted.piece());
        } else if (event instanceof TrapFired fired && !fired.isKingHit()) {
          assertThat(board.remove(fired.square())).isEqualTo(fired.piece());
        }
      }
      assertThat(board).isEqualTo(pieces(game.view().board()));
    }
  }

  @Property(seed = "15")
  void remoteViewKeepsUpByTextAlone(@ForAll(supplier = Scripts.class) Script script) {
    TrapGame game = Scripts.started(script);
    TrapView remote = TrapView.parse(game.view().toString());
    TrapPlayerView player = TrapPlayerView.of(remote, game.playerView(Side.BLACK).revealLayout());
    for (String move : script.moves()) {
      List<Event> told = Scripts.texts(game.play(move)).stream().map(TrapEvent::parseAny).toList();
      remote = remote.after(TrapMove.parse(move), told);
      player = player.after(TrapMove.parse(move), told);
      assertThat(remote).isEqualTo(game.view());
      assertThat(remote.claims()).isEqualTo(game.view().claims());
      assertThat(player).isEqualTo(game.playerView(Side.BLACK));
    }
    if (!game.isOver()) {
      game.resign(Side.WHITE);
    }
    assertThat(Looks.of(remote.after(game.outcome().orElseThrow())))
        .isEqualTo(Looks.of(game.view()));
  }

  @Property(seed = "16")
  void gameSavedAtAnyMomentGoesOnAlike(
      @ForAll(supplier = Scripts.class) Script script, @ForAll Random random) {
    TrapOptions options = TrapOptions.defaults().withAutomaticDraws(random.nextBoolean());
    TrapGame game = TrapGame.start(TrapState.parse(script.start().text()), options);
    int saved = random.nextInt(script.moves().size() + 1);
    script.moves().subList(0, saved).forEach(game::play);
    TrapGame restored = TrapGame.restore(game.saveRevealed());
    assertThat(everything(restored)).isEqualTo(everything(game));
    for (String move : script.moves().subList(saved, script.moves().size())) {
      assertThat(restored.play(move)).isEqualTo(game.play(move));
    }
    assertThat(everything(restored)).isEqualTo(everything(game));
    assertThat(everything(TrapGame.restore(game.saveRevealed()))).isEqualTo(everything(game));
  }

  private static List<Object> everything(TrapGame game) {
    return List.of(
        game.view(),
        Looks.of(game.view()),
        game.state(),
        game.startState(),
        game.playerView(Side.WHITE),
        game.playerView(Side.BLACK),
        game.lastMoveShowedSomethingNew(),
        game.saveRevealed());
  }

  private static Map<Square, Piece> pieces(Board board) {
    Map<Square, Piece> pieces = new HashMap<>();
    for (Square square : Square.values()) {
      board.pieceAt(square).ifPresent(piece -> pieces.put(square, piece));
    }
    return pieces;
  }
}
