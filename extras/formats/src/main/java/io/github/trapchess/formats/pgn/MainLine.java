package io.github.trapchess.formats.pgn;

import io.github.trapchess.api.Event;
import io.github.trapchess.api.Reason;
import io.github.trapchess.api.View;
import io.github.trapchess.formats.history.History;
import io.github.trapchess.formats.text.Typed;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The moves and comments of a game that is being read. A move waits for its firings. */
final class MainLine {
  private static final Pattern FIRING =
      Pattern.compile("(trap-hit|trap-removed)\\s+([KQRBNPkqrbnp])\\s+([a-h][1-8])(?:\\s+|$)");

  /** Castling lands twice, and no move more often. */
  private static final int MAX_FIRINGS = 2;

  private final Header header;
  private final Replayer replayer;
  private final List<String> firings = new ArrayList<>();
  private Comments comments = Comments.NONE;
  private @Nullable Token waiting;
  private int plies;

  MainLine(Header header) {
    this.header = header;
    this.replayer = header.start();
  }

  void move(Token move) {
    playWaiting();
    if (Words.isNullMove(move.text())) {
      throw new BadGame(
          move.line(), Typed.quote(move.text()) + " is a null move, and a player may not pass");
    }
    waiting = move;
    plies++;
  }

  void comment(Token comment) {
    String text = comment.text();
    int start = 0;
    Matcher firing = FIRING.matcher(text);
    while (waiting != null && firing.region(start, text.length()).lookingAt()) {
      if (firings.size() == MAX_FIRINGS) {
        throw new BadGame(comment.line(), "a move fires at most two traps (P10)");
      }
      firings.add(firing.group(1) + " " + firing.group(2) + " " + firing.group(3));
      start = firing.end();
    }
    if (start == 0 || start < text.length()) {
      String rest = header.isOurs() ? Escapes.decode(text.substring(start)) : text.substring(start);
      comments = BadGame.at(comment.line(), "", () -> comments.with(plies, rest));
    }
  }

  /** Plays the last move, whose fault comes before any that was found after it. */
  void playWaiting() {
    Token move = waiting;
    waiting = null;
    if (move != null) {
      List<Event> events = BadGame.at(move.line(), "", () -> replayer.play(move.text(), firings));
      if (!firings.isEmpty()
          && !events.stream().map(Event::notation).toList().containsAll(firings)) {
        throw new BadGame(
            move.line(),
            Typed.quote(move.text()) + " does not bring about the firing in its comment (P7)");
      }
      firings.clear();
    }
  }

  /** Ends the game. The result in the tags counts before the one after the moves. */
  Transcript finish(String marker) {
    playWaiting();
    History played = replayer.finish();
    String result =
        header
            .read(
                GameTag.RESULT,
                value -> Objects.requireNonNullElse(Results.read(Typed.plain(value)), marker))
            .filter(value -> !value.equals(Results.OPEN))
            .orElse(marker);
    View<?> end = played.end();
    if (result.equals(Results.OPEN)) {
      result = Results.of(end);
    } else if (end.outcome().isEmpty()) {
      end = end.after(Results.outcome(result, reason()));
    }
    return new Transcript(
        new History(played.start(), end, played.layouts()), header.ownTags(), comments, result);
  }

  private Reason reason() {
    Optional<Reason> given =
        header.isOurs() ? header.read(GameTag.END_REASON, Reason::new) : Optional.empty();
    boolean time =
        !header.isOurs() && "time forfeit".equalsIgnoreCase(header.ownTags().get("Termination"));
    return given.orElse(time ? Reason.TIME : Results.UNSPECIFIED);
  }
}
