package io.github.trapchess.formats.pgn;

import io.github.trapchess.api.Outcome;
import io.github.trapchess.api.Reason;
import io.github.trapchess.api.Side;
import io.github.trapchess.api.View;
import org.jspecify.annotations.Nullable;

/** The results of PGN, and the outcomes that they stand for. */
final class Results {
  static final String OPEN = "*";

  /** The reason for a result that a record does not explain. */
  static final Reason UNSPECIFIED = new Reason("unspecified");

  private Results() {}

  static String of(View<?> view) {
    return view.outcome().map(Results::of).orElse(OPEN);
  }

  static String of(Outcome outcome) {
    return outcome.isDraw() ? "1/2-1/2" : outcome.winner() == Side.WHITE ? "1-0" : "0-1";
  }

  /** Returns the standard form of a result as people type it, or null for other plain text. */
  static @Nullable String read(String text) {
    return switch (text.replace(" ", "")) {
      case "1-0", "1:0" -> "1-0";
      case "0-1", "0:1" -> "0-1";
      case "1/2-1/2", "1/2", "½-½", "½:½", "½", "0.5-0.5", "0,5-0,5", "1/2:1/2" -> "1/2-1/2";
      case OPEN -> OPEN;
      default -> null;
    };
  }

  static Outcome outcome(String result, Reason reason) {
    return switch (result) {
      case "1-0" -> Outcome.win(Side.WHITE, reason);
      case "0-1" -> Outcome.win(Side.BLACK, reason);
      default -> Outcome.draw(reason);
    };
  }
}
