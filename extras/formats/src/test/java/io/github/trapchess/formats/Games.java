package io.github.trapchess.formats;

import io.github.trapchess.api.Game;
import io.github.trapchess.trail.TrailGame;
import io.github.trapchess.trail.TrailMove;
import io.github.trapchess.trap.TrapGame;
import io.github.trapchess.trap.TrapState;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** Games and readings that the tests share. */
final class Games {
  private Games() {}

  static TrapGame trap(String traps, String moves) {
    TrapGame game =
        TrapGame.start(
            TrapState.parse(
                "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 " + traps + " 0/0"));
    for (String move : moves.split(" ", -1)) {
      game.play(San.parse(game.view(), move));
    }
    return game;
  }

  static TrailGame trail(String moves) {
    TrailGame game = TrailGame.start();
    for (String move : moves.split(" ", -1)) {
      game.begin(TrailMove.parse(move));
    }
    return game;
  }

  static <M> void playAtRandom(Game<?, M> game, int moves, Random random) {
    for (int i = 0; i < moves && !game.isOver(); i++) {
      List<M> legal = game.view().legalMoves();
      game.play(legal.get(random.nextInt(legal.size())));
    }
  }

  static GameRecord read(String pgn) throws IOException {
    return PgnReader.of(pgn).next();
  }

  /** Returns for each game its moves, or the line and the cause of its fault. */
  static List<String> verdicts(String pgn) throws IOException {
    List<String> verdicts = new ArrayList<>();
    PgnReader reader = PgnReader.of(pgn);
    while (reader.hasNext()) {
      try {
        verdicts.add(
            reader.next().view().moves().stream()
                .map(Object::toString)
                .collect(Collectors.joining(" ")));
      } catch (PgnException bad) {
        verdicts.add(bad.line() + ": " + bad.problem());
      }
    }
    return verdicts;
  }
}
