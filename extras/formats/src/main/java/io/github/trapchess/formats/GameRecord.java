package io.github.trapchess.formats;

import io.github.trapchess.api.Game;
import io.github.trapchess.api.State;
import io.github.trapchess.api.View;
import io.github.trapchess.formats.history.History;
import io.github.trapchess.formats.pgn.GameWriter;
import io.github.trapchess.formats.pgn.Transcript;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A game of either variant at one moment, with its tags and comments. Immutable, and safe to share
 * between threads.
 *
 * <pre>{@code
 * GameRecord record = GameRecord.of(game).withTag("White", "Ada");
 * TextFile.write(Path.of("game.pgn"), record.revealPgn());   // for the host
 * broadcast(record.pgn());                                   // holds no unfired trap
 * }</pre>
 *
 * <p>A record made from a game, or read from a host's PGN, holds the layouts. Only the methods with
 * {@code reveal} in their names give them out.
 */
public final class GameRecord {
  final Transcript transcript;

  GameRecord(Transcript transcript) {
    this.transcript = transcript;
  }

  /**
   * {@return the host's record of a game as it stands now}
   *
   * @param game a game of either variant: in setup, running or over
   */
  public static GameRecord of(Game<?, ?> game) {
    return new GameRecord(Transcript.of(History.of(game)));
  }

  /**
   * {@return the public record of a game} It does not hold even a player's own layout.
   *
   * @param view a view of either variant
   */
  public static GameRecord of(View<?> view) {
    return new GameRecord(Transcript.of(History.of(Objects.requireNonNull(view, "view"))));
  }

  /** {@return the game as anyone may see it: a {@code TrapView} or a {@code TrailView}} */
  public View<?> view() {
    return transcript.history().end();
  }

  /** {@return the tags of {@link #pgn}, in their order} The layouts are never among them. */
  public Map<String, String> tags() {
    return transcript.tags(false);
  }

  /**
   * {@return this record with a tag added or replaced}
   *
   * @param name such as {@code White} or {@code Event}
   * @param value any text
   * @throws IllegalArgumentException if PGN allows no such name, if the tag follows from the game,
   *     as {@code Result} and {@code FEN} do, or if it is more than a reader takes
   */
  public GameRecord withTag(String name, String value) {
    return new GameRecord(transcript.withTag(name, value));
  }

  /**
   * {@return the comments after a move, in order} Firings are events, and not among them.
   *
   * @param ply how many moves come before the comments: 0 for those before the first
   * @throws IndexOutOfBoundsException if the game has fewer moves
   */
  public List<String> comments(int ply) {
    return transcript.comments().after(Objects.checkIndex(ply, view().moveCount() + 1));
  }

  /**
   * {@return this record with one more comment}
   *
   * @param ply how many moves come before the comment: 0 puts it before the first
   * @param text any text
   * @throws IndexOutOfBoundsException if the game has fewer moves
   * @throws IllegalArgumentException if it is more than a reader takes
   */
  public GameRecord withComment(int ply, String text) {
    return new GameRecord(
        transcript.withComment(Objects.checkIndex(ply, view().moveCount() + 1), text));
  }

  /**
   * {@return the public PGN, which holds no unfired trap and reads back as {@link #view}} It ends
   * with an empty line, so that games can be joined.
   */
  public String pgn() {
    return GameWriter.write(transcript, false);
  }

  /**
   * {@return whether the reveal methods work} They do unless this is a public record of Trap chess
   * in which a trap is still hidden.
   */
  public boolean canReveal() {
    return transcript.history().canReveal();
  }

  /**
   * {@return the host's PGN, which has the layouts and reads back as the same game}
   *
   * @throws IllegalStateException unless {@link #canReveal}
   */
  public String revealPgn() {
    return GameWriter.write(transcript, true);
  }

  /**
   * {@return a new game that stands where this one does: a {@code TrapGame} or a {@code TrailGame}}
   *
   * @throws IllegalStateException unless {@link #canReveal}
   */
  public Game<?, ?> revealGame() {
    return transcript.history().revealGame();
  }

  /**
   * {@return the last position: a {@code TrapState} with its unfired traps, or a {@code
   * TrailState}}
   *
   * @throws IllegalStateException unless {@link #canReveal}
   */
  public State<?, ?> revealState() {
    return transcript.history().revealState();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GameRecord that && transcript.equals(that.transcript);
  }

  @Override
  public int hashCode() {
    return 31 * view().hashCode() + transcript.ownTags().hashCode();
  }

  /** {@return the variant, the length and the ending, but no secret} */
  @Override
  public String toString() {
    return transcript.history().toString();
  }
}
