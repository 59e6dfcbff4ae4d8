package io.github.trapchess.formats.pgn;

import io.github.trapchess.api.Event;
import io.github.trapchess.api.Side;
import io.github.trapchess.formats.history.History;
import io.github.trapchess.trail.TrailView;
import java.util.List;
import java.util.function.IntFunction;

/** Writes one game in the export format of PGN, and an empty line after it. */
public final class GameWriter {
  private static final int WIDTH = 79;

  private final StringBuilder text = new StringBuilder();
  private final Transcript transcript;
  private final IntFunction<Long> numbers;
  private int column;
  private int plies;
  private boolean numberDue = true;

  private GameWriter(Transcript transcript) {
    this.transcript = transcript;
    this.numbers = transcript.history().moveNumbers();
  }

  public static String write(Transcript transcript, boolean reveal) {
    GameWriter writer = new GameWriter(transcript);
    transcript.tags(reveal).forEach(writer::tag);
    writer.text.append('\n');
    writer.comments();
    writer.moves();
    writer.word(transcript.result());
    return writer.text.append("\n\n").toString();
  }

  private void tag(String name, String value) {
    text.append('[').append(name).append(" \"").append(Escapes.tagValue(value)).append("\"]\n");
  }

  private void moves() {
    History history = transcript.history();
    if (history.end() instanceof TrailView view) {
      // These names need no position, which saves a walk through the game.
      view.moves().forEach(move -> move(move.toString(), List.of()));
    } else {
      history.forEachPly(ply -> move(ply.name(), ply.firings()));
    }
  }

  private void move(String name, List<Event> firings) {
    boolean white = (transcript.history().start().toMove() == Side.WHITE) == (plies % 2 == 0);
    word(white || numberDue ? numbers.apply(plies) + (white ? ". " : "... ") + name : name);
    plies++;
    numberDue = false;
    firings.forEach(firing -> comment(firing.notation()));
    comments();
  }

  private void comments() {
    transcript.comments().after(plies).forEach(comment -> comment(Escapes.comment(comment)));
  }

  private void comment(String escaped) {
    word("{" + escaped + "}");
    numberDue = true;
  }

  private void word(String word) {
    if (column > 0) {
      boolean fits = column + 1 + word.length() <= WIDTH;
      text.append(fits ? ' ' : '\n');
      column = fits ? column + 1 : 0;
    }
    text.append(word);
    column += word.length();
  }
}
