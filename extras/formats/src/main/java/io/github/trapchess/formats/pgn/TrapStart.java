package io.github.trapchess.formats.pgn;

import static io.github.trapchess.api.Square.A1;
import static io.github.trapchess.api.Square.H8;

import io.github.trapchess.api.Side;
import io.github.trapchess.api.Square;
import io.github.trapchess.formats.history.Layouts;
import io.github.trapchess.trap.TrapGame;
import io.github.trapchess.trap.TrapOptions;
import io.github.trapchess.trap.TrapState;
import io.github.trapchess.trap.Traps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Sets up the game of Trap chess, or of chess, that a record's tags describe. */
final class TrapStart {
  private TrapStart() {}

  static Replayer of(Header header) {
    header.refuse(
        "needs the tag [Variant \"Trail Chess\"]", GameTag.TRAIL_POSITION, GameTag.PENDING_ROUTE);
    TrapOptions options =
        TrapOptions.defaults()
            .withAutomaticDraws(
                header.read(GameTag.AUTOMATIC_DRAWS, TrapStart::isOn).orElse(false));
    TrapState given = header.read(GameTag.FEN, TrapState::parse).orElse(GameTags.OPENING);
    TrapState state =
        header
            .read(GameTag.KING_HITS, hits -> Layouts.with(parse(given, "-", hits), given.traps()))
            .orElse(given);
    Optional<Traps> layouts =
        header
            .read(
                GameTag.TRAP_LAYOUTS,
                squares -> parse(given, squares.replace(" ", ""), "0/0").traps())
            .or(() -> Optional.of(given.traps()).filter(traps -> !traps.equals(Traps.none())));
    List<Side> due = header.read(GameTag.LAYOUTS_DUE, TrapStart::sides).orElse(List.of());
    // A view knows only the counts, so any traps will do to start a public record's.
    Traps counted =
        header
            .read(GameTag.TRAP_COUNTS, counts -> standIns(counts, layouts, due))
            .orElseGet(() -> layouts.orElseGet(Traps::none));
    Traps traps = layouts.orElse(counted);
    boolean known = layouts.isPresent() || counted.equals(Traps.none());
    if (due.isEmpty()) {
      return new TrapReplayer(
          TrapGame.start(Layouts.with(state, traps), options), known ? traps : null);
    }
    if (!Layouts.with(state, Traps.none()).equals(GameTags.OPENING)
        || due.stream().anyMatch(side -> layouts.isPresent() && traps.count(side) > 0)) {
      header.refuse("needs the opening position, without that player's traps", GameTag.LAYOUTS_DUE);
    }
    TrapGame game = TrapGame.setUp(counted.count(Side.WHITE), counted.count(Side.BLACK), options);
    Layouts.placeAllBut(due, traps, game);
    return new TrapReplayer(game, known ? traps : null);
  }

  private static TrapState parse(TrapState state, String traps, String hits) {
    return TrapState.parse(state.fen() + " " + traps + " " + hits);
  }

  private static Traps standIns(String counts, Optional<Traps> layouts, List<Side> due) {
    if (!counts.matches("[0-9]{1,2}/[0-9]{1,2}")) {
      throw new IllegalArgumentException("expected White's count and Black's, such as 3/3");
    }
    int slash = counts.indexOf('/');
    List<Square> squares = new ArrayList<>();
    squares.addAll(Collections.nCopies(Header.number(counts.substring(0, slash)), A1));
    squares.addAll(Collections.nCopies(Header.number(counts.substring(slash + 1)), H8));
    Traps standIns = Layouts.on(squares);
    for (Side side : Side.values()) {
      if (!due.contains(side) && layouts.orElse(standIns).count(side) != standIns.count(side)) {
        throw new IllegalArgumentException(side + "'s layout has another number of traps (P4)");
      }
    }
    return standIns;
  }

  private static boolean isOn(String value) {
    return switch (value.toLowerCase(Locale.ROOT)) {
      case "on" -> true;
      case "off" -> false;
      default -> throw new IllegalArgumentException("expected on or off");
    };
  }

  private static List<Side> sides(String value) {
    return switch (value.toLowerCase(Locale.ROOT)) {
      case "white" -> List.of(Side.WHITE);
      case "black" -> List.of(Side.BLACK);
      case "white black" -> List.of(Side.WHITE, Side.BLACK);
      default -> throw new IllegalArgumentException("expected White, Black or White Black");
    };
  }
}
