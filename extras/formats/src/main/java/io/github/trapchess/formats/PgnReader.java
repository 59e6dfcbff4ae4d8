package io.github.trapchess.formats;

import io.github.trapchess.formats.pgn.BadGame;
import io.github.trapchess.formats.pgn.GameReader;
import io.github.trapchess.formats.pgn.Transcript;
import io.github.trapchess.formats.text.SavedText;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads PGN game by game, and replays each through the rules. It holds one game at a time, whatever
 * the size of the file. It is for one thread, but many readers may work at once.
 *
 * <pre>{@code
 * try (PgnReader reader = PgnReader.open(Path.of("games.pgn"))) {
 *   while (reader.hasNext()) {
 *     try {
 *       System.out.println(reader.next());
 *     } catch (PgnException bad) {
 *       System.err.println(bad.getMessage());
 *     }
 *   }
 * }
 * }</pre>
 *
 * <p>Bytes are read as UTF-8 or else Windows-1252, and as UTF-16 after its byte order mark. The
 * draws P20 to P22 are off unless a game's tags turn them on.
 */
public final class PgnReader implements Closeable {
  private final Reader source;
  private final GameReader games;
  private final String name;
  private @Nullable Transcript good;
  private @Nullable BadGame bad;
  private long gameNumber;

  private PgnReader(Reader source, String name) {
    this.source = source;
    this.games = new GameReader(source);
    this.name = Objects.requireNonNull(name, "name");
  }

  /**
   * {@return a reader of a file}
   *
   * @param file the file
   * @throws IOException if it cannot be opened
   */
  public static PgnReader open(Path file) throws IOException {
    TextFile.requireNoFolder(file);
    return of(Files.newInputStream(file), file.toString());
  }

  /**
   * {@return a reader of a stream, which it closes when it is closed}
   *
   * @param in the bytes
   * @param name what errors call the stream
   */
  public static PgnReader of(InputStream in, String name) {
    return new PgnReader(new SavedText(Objects.requireNonNull(in, "in")), name);
  }

  /**
   * {@return a reader of a text, which errors call {@code text}}
   *
   * @param pgn any number of games
   */
  public static PgnReader of(String pgn) {
    return new PgnReader(new StringReader(pgn), "text");
  }

  /**
   * {@return whether another game follows, good or bad}
   *
   * @throws IOException if the input cannot be read; never a {@link PgnException}
   */
  public boolean hasNext() throws IOException {
    if (good == null && bad == null) {
      try {
        good = games.next();
      } catch (BadGame fault) {
        bad = fault;
      }
    }
    return good != null || bad != null;
  }

  /**
   * {@return the next game}
   *
   * @throws PgnException if that game is bad; the next call goes on after it
   * @throws EOFException if no game is left
   * @throws IOException if the input cannot be read
   */
  public GameRecord next() throws IOException {
    if (!hasNext()) {
      throw new EOFException(name + ": holds no " + (gameNumber == 0 ? "game" : "more games"));
    }
    gameNumber++;
    Transcript game = good;
    BadGame fault = bad;
    good = null;
    bad = null;
    if (fault != null) {
      throw new PgnException(name, fault.line(), gameNumber, String.valueOf(fault.getMessage()));
    }
    return new GameRecord(Objects.requireNonNull(game));
  }

  /** {@return the number of the game that {@link #next} last gave or refused, from 1} */
  public long gameNumber() {
    return gameNumber;
  }

  @Override
  public void close() throws IOException {
    source.close();
  }
}
