package io.github.trapchess.formats.pgn;

import io.github.trapchess.formats.san.SanReader;
import io.github.trapchess.formats.text.Typed;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds the games in a stream, and reads each to its end even if it is bad. */
public final class GameReader {
  private final Lexer lexer;
  private boolean usesTags;

  // What is known of the game being read.
  private Header header = new Header();
  private @Nullable BadGame fault;
  private @Nullable MainLine mainLine;
  private boolean hasResult;
  private boolean mayBeTitle;
  private long firstProseLine;

  public GameReader(Reader reader) {
    this.lexer = new Lexer(reader);
  }

  /** Returns the next game, or null at the end. Throws {@link BadGame} after passing a bad one. */
  public @Nullable Transcript next() throws IOException {
    while (skipToGame()) {
      Token first = lexer.peek();
      usesTags |= first.isTag();
      mayBeTitle = !first.isTag();
      header = new Header();
      fault = null;
      mainLine = null;
      hasResult = false;
      firstProseLine = 0;
      List<Token> preface = readTags();
      try {
        Transcript game = readMoves(preface);
        if (first.isTag() || hasResult || game.history().end().moveCount() > 0) {
          return game;
        }
      } catch (BadGame bad) {
        // Such as "1. e4 openings" or "2. Bundesliga", in a file whose games have tags.
        boolean title =
            firstProseLine == first.line() && !hasResult && (usesTags || lexer.peek().isTag());
        if (!title) {
          throw bad;
        }
      }
    }
    return null;
  }

  /** Passes over titles and comments between games. */
  private boolean skipToGame() throws IOException {
    for (Token token = lexer.peek(); token.kind() != Token.Kind.END; token = lexer.peek()) {
      if (token.isTag() || (token.kind() == Token.Kind.WORD && Words.startsMoves(token.text()))) {
        return true;
      }
      lexer.take();
      if (token.kind() == Token.Kind.WORD) {
        lexer.skipLine();
      }
    }
    return false;
  }

  /** Reads the tags, and returns the comments among and after them. */
  private List<Token> readTags() throws IOException {
    List<Token> comments = new ArrayList<>();
    Comments counted = Comments.NONE;
    long lastLine = 0;
    while (true) {
      Token token = lexer.peek();
      try {
        switch (token.kind()) {
          case TAG -> {
            // A game may have no moves at all, so that the next one's tags follow its own.
            if (header.has(token.text())
                && (token.line() > lastLine + 1 || token.text().equals("Event"))) {
              return comments;
            }
            lastLine = token.line();
            header.add(token);
          }
          case COMMENT -> {
            Comments before = counted;
            counted = BadGame.at(token.line(), "", () -> before.with(0, token.text()));
            comments.add(token);
          }
          case BROKEN_TAG, BRACKETS -> throw new BadGame(token.line(), token.text());
          default -> {
            return comments;
          }
        }
      } catch (BadGame bad) {
        fault = fault == null ? bad : fault;
      }
      lexer.take();
    }
  }

  private Transcript readMoves(List<Token> preface) throws IOException {
    if (fault == null) {
      try {
        mainLine = new MainLine(header);
      } catch (BadGame bad) {
        fault = bad;
      }
    }
    preface.forEach(comment -> feed(line -> line.comment(comment)));
    String marker = Results.OPEN;
    while (!hasResult && !atGameEnd()) {
      Token token = lexer.take();
      switch (token.kind()) {
        case WORD -> word(token);
        case COMMENT -> feed(line -> line.comment(token));
        case OPEN -> skipVariation(token);
        case CLOSE -> fail(token, "a variation is closed that was never opened");
        case RESULT -> {
          marker = token.text();
          hasResult = true;
        }
        default -> fail(token, token.text());
      }
    }
    while (hasResult && lexer.commentFollows()) {
      Token remark = lexer.take();
      if (remark.kind() == Token.Kind.COMMENT) {
        feed(line -> line.comment(remark));
      }
    }
    if (mainLine == null) {
      throw Objects.requireNonNull(fault);
    }
    return mainLine.finish(marker);
  }

  private boolean atGameEnd() throws IOException {
    return lexer.peek().isTag() || lexer.peek().kind() == Token.Kind.END;
  }

  private void word(Token token) throws IOException {
    String word = Words.withoutNumber(token.text());
    if (Words.isNullMove(word) || !Words.isRemark(word)) {
      if (mayBeTitle && firstProseLine == 0 && !SanReader.looksLikeMove(word)) {
        firstProseLine = token.line();
      }
      feed(line -> line.move(new Token(Token.Kind.WORD, token.line(), word)));
    } else if (lexer.peek().kind() == Token.Kind.WORD
        && Words.maySplitMove(word, lexer.peek().text())) {
      fail(
          token,
          Typed.quote(word + " " + lexer.peek().text())
              + " may be one move, or a remark and a move");
    }
  }

  private void skipVariation(Token open) throws IOException {
    long depth = 1;
    while (depth > 0 && !atGameEnd()) {
      Token token = lexer.take();
      switch (token.kind()) {
        case OPEN -> depth++;
        case CLOSE -> depth--;
        case FAULT -> fail(token, token.text());
        default -> {}
      }
      if (depth > Limits.NESTING && mainLine != null) {
        fail(token, Limits.exceeded(Limits.NESTING, "variations are nested more than # deep"));
      }
    }
    if (depth > 0) {
      fail(open, "a variation is not closed");
    }
  }

  private void fail(Token token, String cause) {
    feed(
        line -> {
          line.playWaiting();
          throw new BadGame(token.line(), cause);
        });
  }

  /** Tells the main line something, unless the game is already known to be bad. */
  private void feed(Consumer<MainLine> news) {
    if (mainLine != null) {
      try {
        news.accept(mainLine);
      } catch (BadGame bad) {
        fault = bad;
        mainLine = null;
      }
    }
  }
}
