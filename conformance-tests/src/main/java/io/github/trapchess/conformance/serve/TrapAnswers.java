package io.github.trapchess.conformance.serve;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.trapchess.api.Reason;
import io.github.trapchess.api.RulesException;
import io.github.trapchess.api.Side;
import io.github.trapchess.api.Square;
import io.github.trapchess.conformance.protocol.Json;
import io.github.trapchess.trap.TrapGame;
import io.github.trapchess.trap.TrapLayout;
import io.github.trapchess.trap.TrapOptions;
import io.github.trapchess.trap.TrapSearcher;
import io.github.trapchess.trap.TrapState;
import io.github.trapchess.trap.TrapView;
import java.util.List;

/** The protocol's operations in Trap chess. */
final class TrapAnswers {
  private TrapAnswers() {}

  static ObjectNode play(Request request) throws Refusal {
    List<String> moves = request.moves();
    TrapGame game = TrapGame.start(request.position(TrapState::parse));
    Replay replay = new Replay(moves, game::play);
    TrapView view = game.view();
    return replay
        .answer(game.state().revealNotation(), view.legalMoves(), view.outcome())
        .set("claims", Json.list(view.claims().stream().map(Reason::id).toList()));
  }

  static ObjectNode odds(Request request) throws Refusal {
    List<String> moves = request.moves();
    TrapGame game = TrapGame.start(request.position(TrapState::parse));
    Replay.each(moves, game::play);
    ObjectNode odds = Json.object();
    for (Square square : Square.values()) {
      odds.put(square.toString(), game.view().odds(square));
    }
    return Json.object().set("odds", odds);
  }

  static ObjectNode setup(Request request) throws Refusal {
    List<Integer> counts = request.counts();
    List<String> white = request.strings("white");
    List<String> black = request.strings("black");
    try {
      TrapGame game = TrapGame.setUp(counts.get(0), counts.get(1), TrapOptions.defaults());
      game.place(TrapLayout.of(Side.WHITE, white.stream().map(Square::parse).toList()));
      game.place(TrapLayout.of(Side.BLACK, black.stream().map(Square::parse).toList()));
      return Json.object().put("position", game.state().revealNotation());
    } catch (RulesException e) {
      throw Refusal.badSetup(e.getMessage());
    }
  }

  static ObjectNode perft(Request request) throws Refusal {
    int depth = request.depth();
    TrapSearcher searcher = TrapSearcher.of(request.position(TrapState::parse));
    long nodes = depth == 0 ? 1 : count(searcher, depth, new int[depth * searcher.maxMoves()], 0);
    return Json.object().put("nodes", nodes);
  }

  /** Each variant has this loop to itself, so that the JIT compiler sees one kind of searcher. */
  private static long count(TrapSearcher searcher, int depth, int[] moves, int start) {
    int end = searcher.generate(moves, start);
    if (depth == 1) {
      return (long) end - start;
    }
    long nodes = 0;
    for (int index = start; index < end; index++) {
      searcher.make(moves[index]);
      nodes += count(searcher, depth - 1, moves, end);
      searcher.unmake();
    }
    return nodes;
  }
}
