package io.github.trapchess.trap;

import io.github.trapchess.api.Outcome;
import io.github.trapchess.api.Side;
import io.github.trapchess.api.Square;
import io.github.trapchess.referee.Bitboards;
import io.github.trapchess.referee.Codes;
import io.github.trapchess.referee.Fields;
import io.github.trapchess.referee.Repetitions;
import io.github.trapchess.referee.Text;
import io.github.trapchess.trap.kernel.Observation;
import io.github.trapchess.trap.kernel.Position;
import io.github.trapchess.trap.kernel.Stacks;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The texts of a view and of a saved game. A saved game is a view's fields and the layouts. */
final class GameText {
  private static final String VIEW = "trap-view";
  private static final String GAME = "trap-game";

  private GameText() {}

  static String writeView(Chronicle chronicle) {
    return withMoves(head(VIEW, "; ", chronicle), chronicle);
  }

  static String writeGame(Chronicle chronicle, Traps placed) {
    StringJoiner fields =
        head(GAME, "\n", chronicle).add("layouts " + PositionText.squares(placed.reveal()));
    return withMoves(fields, chronicle) + "\n";
  }

  private static StringJoiner head(String kind, String separator, Chronicle chronicle) {
    Position start = chronicle.line.firstMoment().position();
    StringJoiner awaited = new StringJoiner(" ").setEmptyValue("-");
    chronicle.awaited.forEach(side -> awaited.add(Fields.name(side)));
    return Fields.writer(kind, separator)
        .add("automatic-draws " + (chronicle.options.automaticDraws() ? "on" : "off"))
        .add("start " + TrapState.of(start, Traps.none()).fen())
        .add("hits " + start.hits(Codes.WHITE) + "/" + start.hits(Codes.BLACK))
        .add("traps " + start.trapsLeft(Codes.WHITE) + "/" + start.trapsLeft(Codes.BLACK))
        .add("layouts-due " + awaited);
  }

  private static String withMoves(StringJoiner fields, Chronicle chronicle) {
    fields.add(Fields.movesField(chronicle.line.moves(), GameText::writeReport));
    return Fields.end(fields, chronicle.declared);
  }

  /** Writes a move and, after a star, the landings that fired: {@code e1g1*f1g1}. */
  private static String writeReport(int report) {
    long firing = Observation.firing(report);
    String move = TrapMove.decode(report).toString();
    return firing == 0 ? move : move + "*" + Text.join(Bitboards.squares(firing));
  }

  static Chronicle readView(String text) {
    Fields fields = new Fields(VIEW, text);
    return readMoves(fields, readHead(fields), null, new Repetitions<>());
  }

  static TrapReferee readGame(String text) {
    Fields fields = new Fields(GAME, text);
    Chronicle start = readHead(fields);
    String layouts = fields.next("layouts");
    Traps placed = fields.part("layouts", () -> PositionText.readTraps(layouts));
    for (Side side : Side.values()) {
      int agreed = start.position().trapsLeft(Codes.of(side));
      if (placed.count(side) != (start.awaited.contains(side) ? 0 : agreed)) {
        throw fields.broken(side + "'s layout does not have the agreed number of traps");
      }
    }
    Repetitions<Observation> index = new Repetitions<>();
    return new TrapReferee(readMoves(fields, start, placed, index), placed, index);
  }

  private static Chronicle readHead(Fields fields) {
    String draws = fields.next("automatic-draws");
    if (!draws.equals("on") && !draws.equals("off")) {
      throw fields.broken("automatic-draws is on or off");
    }
    String position = fields.next("start") + " - " + fields.next("hits");
    TrapState start = fields.part("start", () -> TrapState.parse(position));
    String counts = fields.next("traps");
    int slash = counts.indexOf('/');
    int white = slash < 0 ? -1 : Text.number(counts.substring(0, slash));
    int black = Text.number(counts.substring(slash + 1));
    if (Math.min(white, black) < 0 || Math.max(white, black) > Stacks.MAX_PER_HALF) {
      throw fields.broken("the traps are two counts from 0 to 32, such as 3/3");
    }
    List<Side> awaited =
        switch (fields.next("layouts-due")) {
          case "-" -> List.of();
          case "white" -> List.of(Side.WHITE);
          case "black" -> List.of(Side.BLACK);
          case "white black" -> List.of(Side.WHITE, Side.BLACK);
          default -> throw fields.broken("layouts-due is -, white, black or white black");
        };
    TrapOptions options = TrapOptions.defaults().withAutomaticDraws(draws.equals("on"));
    return Chronicle.start(start.position(white, black), options, awaited);
  }

  /** Replays the moves. With layouts, each must fire just as the text says. */
  private static Chronicle readMoves(
      Fields fields, Chronicle start, @Nullable Traps placed, Repetitions<Observation> index) {
    Chronicle played =
        fields.moves(start, (before, word) -> readReport(before, word, placed, index));
    Outcome declared = fields.ending();
    return declared == null ? played : fields.part("ending", () -> played.endedBy(declared));
  }

  private static Chronicle readReport(
      Chronicle before, String word, @Nullable Traps placed, Repetitions<Observation> index) {
    int star = word.indexOf('*');
    int move = before.require(TrapMove.parse(star < 0 ? word : word.substring(0, star)));
    long firing = 0;
    if (star >= 0) {
      for (Square square : Text.squares(word.substring(star + 1))) {
        firing |= square.bit();
      }
      if (firing == 0) {
        throw Text.unreadable("notation", "a star is followed by the squares that fired");
      }
    }
    before.requirePossible(move, firing);
    if (placed != null && before.seen.firingOf(move, placed.stacks) != firing) {
      throw Text.unreadable("P7", "its firings do not fit the layouts");
    }
    return before.after(move, firing, index);
  }
}
