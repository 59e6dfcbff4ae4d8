package io.github.trapchess.formats.pgn;

/**
 * A piece of PGN.
 *
 * @param kind what it is
 * @param line the line on which it starts
 * @param text a tag's name, a comment, a word, a standard result, or the cause of a fault
 * @param value a tag's value
 */
record Token(Kind kind, long line, String text, String value) {
  enum Kind {
    TAG,
    /** Surely meant as a tag, but unreadable. */
    BROKEN_TAG,
    /** A line in square brackets that may be a title. */
    BRACKETS,
    COMMENT,
    /** A comment or a word that cannot be read. */
    FAULT,
    OPEN,
    CLOSE,
    WORD,
    RESULT,
    END
  }

  Token(Kind kind, long line, String text) {
    this(kind, line, text, "");
  }

  boolean isTag() {
    return kind == Kind.TAG || kind == Kind.BROKEN_TAG;
  }
}
