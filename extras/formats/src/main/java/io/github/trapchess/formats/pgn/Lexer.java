package io.github.trapchess.formats.pgn;

import io.github.trapchess.formats.text.Cursor;
import io.github.trapchess.formats.text.Typed;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts PGN into tokens. It never throws for bad text, and holds at most one token's worth. */
final class Lexer {
  private static final Pattern SPACED_RESULT =
      Pattern.compile("(1|0|½|1/2) ?[-:] ?(1/2|1|0|½)(?![^\\s{])");
  private static final int LONGEST_RESULT = 10;

  private final Cursor in;
  private final TagScanner tags;
  private @Nullable Token ahead;

  Lexer(Reader reader) {
    this.in = new Cursor(reader);
    this.tags = new TagScanner(in);
  }

  Token peek() throws IOException {
    if (ahead == null) {
      ahead = scan();
    }
    return ahead;
  }

  Token take() throws IOException {
    Token token = peek();
    ahead = null;
    return token;
  }

  /** Drops the rest of the line of the token just taken. */
  void skipLine() throws IOException {
    in.skipLine();
  }

  /** Returns whether a comment follows the token just taken, on its line. */
  boolean commentFollows() throws IOException {
    while (in.peek(0) == ' ' || in.peek(0) == '\t') {
      in.skip(1);
    }
    return in.peek(0) == '{' || in.peek(0) == ';';
  }

  private Token scan() throws IOException {
    for (int c = in.peek(0); Typed.isSpace(c) || (c == '%' && in.atLineStart()); c = in.peek(0)) {
      if (c == '%') {
        in.skipLine();
      } else {
        in.skip(1);
      }
    }
    return switch (in.peek(0)) {
      case Cursor.END -> new Token(Token.Kind.END, in.line(), "");
      case '[' -> tags.read();
      case '{' -> braceComment();
      case ';' -> lineComment();
      case '(' -> take(Token.Kind.OPEN, 1, "(");
      case ')' -> take(Token.Kind.CLOSE, 1, ")");
      case '*' -> take(Token.Kind.RESULT, 1, Results.OPEN);
      default -> word();
    };
  }

  private Token take(Token.Kind kind, int length, String text) {
    Token token = new Token(kind, in.line(), text);
    in.skip(length);
    return token;
  }

  /**
   * A comment may hold lines that look like tags. But if another comment opens after such a line,
   * or none closes, this one was left open, and that line starts the next game.
   */
  private Token braceComment() throws IOException {
    int nextGame = 0;
    int at = 1;
    for (; at <= Limits.COMMENT + 1 && in.peek(at) != Cursor.END; at++) {
      int c = in.peek(at);
      if (c == '}') {
        return take(Token.Kind.COMMENT, at + 1, in.text(1, at).strip());
      } else if (c == '{' && nextGame > 0) {
        break;
      } else if (c == '\n' && nextGame == 0 && tags.startsAt(at + 1)) {
        nextGame = at;
      }
    }
    if (nextGame > 0 || in.peek(at) == Cursor.END) {
      return take(Token.Kind.FAULT, nextGame > 0 ? nextGame : at, "a comment is not closed");
    }
    Token fault = longComment(at);
    while (in.peek(0) != Cursor.END
        && in.peek(0) != '}'
        && !(in.atLineStart() && tags.startsAt(0))) {
      in.skip(1);
    }
    return fault;
  }

  private Token lineComment() throws IOException {
    int end = 1;
    while (!in.endsLine(end)) {
      if (end++ > Limits.COMMENT) {
        Token fault = longComment(end);
        in.skipLine();
        return fault;
      }
    }
    return take(Token.Kind.COMMENT, end, in.text(1, end).strip());
  }

  private Token longComment(int length) {
    return take(
        Token.Kind.FAULT,
        length,
        Limits.exceeded(Limits.COMMENT, "a comment has more than # characters"));
  }

  private Token word() throws IOException {
    int end = 1;
    while (end <= Limits.WORD && !endsWord(end)) {
      end += isBracketedPromotion(end) ? 3 : 1;
    }
    if (end > Limits.WORD) {
      return take(
          Token.Kind.FAULT, end, Limits.exceeded(Limits.WORD, "a word has more than # characters"));
    }
    String word = Typed.plain(in.text(0, end));
    if (word.startsWith("1") || word.startsWith("0") || word.startsWith("½")) {
      int spaced = word.endsWith(".") ? 0 : spacedResult();
      String result =
          Results.read(
              spaced > 0 ? Typed.plain(in.text(0, spaced)) : word.replaceFirst("[.,]$", ""));
      if (result != null) {
        return take(Token.Kind.RESULT, spaced > 0 ? spaced : end, result);
      }
    }
    return take(Token.Kind.WORD, end, word);
  }

  /** Returns the length of a result such as {@code 1 - 0} at the cursor, or 0. */
  private int spacedResult() throws IOException {
    int end = 1;
    while (end < LONGEST_RESULT && !in.endsLine(end)) {
      end++;
    }
    Matcher result = SPACED_RESULT.matcher(Typed.plain(in.text(0, end)));
    return result.lookingAt() ? Math.min(result.end(), end) : 0;
  }

  private boolean endsWord(int at) throws IOException {
    int c = in.peek(at);
    return switch (c) {
      case Cursor.END, '{', ';', '[', ')', '$', '*' -> true;
      case '(' -> !isBracketedPromotion(at);
      default -> Typed.isSpace(c);
    };
  }

  /** Tells the end of {@code e8(Q)} from a variation. */
  private boolean isBracketedPromotion(int at) throws IOException {
    return in.peek(at) == '(' && "QRBN".indexOf(in.peek(at + 1)) >= 0 && in.peek(at + 2) == ')';
  }
}
