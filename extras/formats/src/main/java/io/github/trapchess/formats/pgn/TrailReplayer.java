package io.github.trapchess.formats.pgn;

import io.github.trapchess.api.Event;
import io.github.trapchess.api.View;
import io.github.trapchess.formats.history.History;
import io.github.trapchess.formats.text.Typed;
import io.github.trapchess.trail.TrailGame;
import io.github.trapchess.trail.TrailMove;
import io.github.trapchess.trail.TrailOptions;
import io.github.trapchess.trail.TrailState;
import io.github.trapchess.trail.TrailView;
import java.util.List;
import java.util.function.IntFunction;

/** Replays a record of Trail Chess. */
final class TrailReplayer implements Replayer {
  private final Header header;
  private final TrailGame game;
  private final View<?> start;

  TrailReplayer(Header header) {
    header.refuse(
        "belongs to Trap chess",
        GameTag.TRAP_COUNTS,
        GameTag.TRAP_LAYOUTS,
        GameTag.KING_HITS,
        GameTag.LAYOUTS_DUE);
    TrailOptions options = TrailOptions.defaults();
    options = limit(header, GameTag.MOVE_LIMIT, options, options::withMoveLimit);
    options = limit(header, GameTag.REPETITION_LIMIT, options, options::withRepetitionLimit);
    TrailState state =
        header
            .read(GameTag.TRAIL_POSITION, TrailState::parse)
            .or(() -> header.read(GameTag.FEN, TrailState::parse))
            .orElseGet(TrailState::opening);
    this.header = header;
    this.game = TrailGame.start(state, options);
    this.start = History.of(game.view()).start();
  }

  private static TrailOptions limit(
      Header header, GameTag tag, TrailOptions off, IntFunction<TrailOptions> on) {
    return header
        .read(tag, value -> value.equalsIgnoreCase("off") ? off : on.apply(Header.number(value)))
        .orElse(off);
  }

  @Override
  public List<Event> play(String move, List<String> firings) {
    return game.play(Typed.withoutSigns(move));
  }

  @Override
  public History finish() {
    TrailView end = header.read(GameTag.PENDING_ROUTE, this::begin).orElseGet(game::view);
    return new History(start, end, null);
  }

  private TrailView begin(String route) {
    if (!game.begin(TrailMove.parse(route)).isEmpty()) {
      throw new IllegalArgumentException(route + " leaves no choice of remnants (L19)");
    }
    return game.view();
  }
}
