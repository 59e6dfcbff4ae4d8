package io.github.trapchess.formats.pgn;

import io.github.trapchess.api.Outcome;
import io.github.trapchess.api.Side;
import io.github.trapchess.formats.history.History;
import io.github.trapchess.trail.TrailMove;
import io.github.trapchess.trail.TrailState;
import io.github.trapchess.trail.TrailView;
import io.github.trapchess.trap.TrapLayout;
import io.github.trapchess.trap.TrapState;
import io.github.trapchess.trap.TrapView;
import io.github.trapchess.trap.Traps;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Writes the tags that follow from a game. */
final class GameTags {
  static final TrapState OPENING = TrapState.opening(TrapLayout.white(), TrapLayout.black());

  private final Map<GameTag, String> tags = new EnumMap<>(GameTag.class);

  private GameTags() {}

  static Map<GameTag, String> of(History history, String result, boolean reveal) {
    GameTags all = new GameTags();
    all.tags.put(GameTag.RESULT, result);
    all.tags.put(GameTag.VARIANT, history.variant());
    all.tags.put(GameTag.FORMAT, Integer.toString(GameTag.VERSION));
    history
        .end()
        .outcome()
        .filter(outcome -> Results.of(outcome).equals(result))
        .map(Outcome::reason)
        .filter(reason -> !reason.equals(Results.UNSPECIFIED))
        .ifPresent(reason -> all.tags.put(GameTag.END_REASON, reason.id()));
    if (history.start() instanceof TrapView start) {
      all.addTrap(start, reveal ? history.revealLayouts() : null);
    } else {
      all.addTrail((TrailView) history.start(), (TrailView) history.end());
    }
    return all.tags;
  }

  private void addTrap(TrapView start, @Nullable Traps layouts) {
    tags.put(GameTag.AUTOMATIC_DRAWS, start.options().automaticDraws() ? "on" : "off");
    String fen = start.withoutTraps().fen();
    if (!fen.equals(OPENING.fen())) {
      tags.put(GameTag.SET_UP, "1");
      tags.put(GameTag.FEN, fen);
    }
    String counts = start.trapsLeft(Side.WHITE) + "/" + start.trapsLeft(Side.BLACK);
    String hits = start.hits(Side.WHITE) + "/" + start.hits(Side.BLACK);
    if (counts.equals("0/0") && hits.equals("0/0") && start.layoutsDue().isEmpty()) {
      // Chess programs refuse a variant that they do not know.
      tags.put(GameTag.VARIANT, "Standard");
      return;
    }
    tags.put(GameTag.TRAP_COUNTS, counts);
    if (layouts != null) {
      tags.put(GameTag.TRAP_LAYOUTS, join(layouts.reveal(), ","));
    }
    if (!hits.equals("0/0")) {
      tags.put(GameTag.KING_HITS, hits);
    }
    if (!start.layoutsDue().isEmpty()) {
      tags.put(GameTag.LAYOUTS_DUE, join(start.layoutsDue(), " "));
    }
  }

  private void addTrail(TrailView start, TrailView end) {
    tags.put(GameTag.MOVE_LIMIT, limit(start.options().moveLimit()));
    tags.put(GameTag.REPETITION_LIMIT, limit(start.options().repetitionLimit()));
    if (!start.state().equals(TrailState.opening())) {
      tags.put(GameTag.TRAIL_POSITION, start.state().notation());
    }
    TrailMove pending = end.state().pending();
    if (pending != null) {
      tags.put(GameTag.PENDING_ROUTE, pending.toString());
    }
  }

  private static String limit(OptionalInt limit) {
    return limit.isPresent() ? Integer.toString(limit.getAsInt()) : "off";
  }

  private static String join(List<?> items, String separator) {
    StringJoiner text = new StringJoiner(separator).setEmptyValue("-");
    items.forEach(item -> text.add(item.toString()));
    return text.toString();
  }
}
