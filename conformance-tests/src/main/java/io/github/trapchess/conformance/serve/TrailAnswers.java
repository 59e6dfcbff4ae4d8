package io.github.trapchess.conformance.serve;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.trapchess.api.Event;
import io.github.trapchess.api.Step;
import io.github.trapchess.conformance.protocol.Json;
import io.github.trapchess.trail.TrailMove;
import io.github.trapchess.trail.TrailSearcher;
import io.github.trapchess.trail.TrailState;
import java.util.List;

/** The protocol's operations in Trail Chess. Without the limits of L6 they need no history. */
final class TrailAnswers {
  private TrailState state;

  private TrailAnswers(TrailState state) {
    this.state = state;
  }

  static ObjectNode play(Request request) throws Refusal {
    List<String> moves = request.moves();
    TrailAnswers game = new TrailAnswers(position(request));
    Replay replay = new Replay(moves, game::advance);
    return replay.answer(game.state.notation(), game.state.legalMoves(), game.state.outcome());
  }

  static ObjectNode perft(Request request) throws Refusal {
    int depth = request.depth();
    TrailSearcher searcher = TrailSearcher.of(position(request));
    long nodes = depth == 0 ? 1 : count(searcher, depth, new int[depth * searcher.maxMoves()], 0);
    return Json.object().put("nodes", nodes);
  }

  private static TrailState position(Request request) throws Refusal {
    TrailState state = request.position(TrailState::parse);
    if (state.pending() != null) {
      throw Refusal.badPosition(
          "the protocol deals in whole moves, and takes no fourth field (L23)");
    }
    return state;
  }

  private List<Event> advance(String move) {
    Step<TrailState> step = state.play(TrailMove.parse(move));
    state = step.state();
    return step.events();
  }

  /** The twin of the loop in {@link TrapAnswers}, which says why there are two. */
  private static long count(TrailSearcher searcher, int depth, int[] moves, int start) {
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
