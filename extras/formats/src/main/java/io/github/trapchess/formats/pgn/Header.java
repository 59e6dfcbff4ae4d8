package io.github.trapchess.formats.pgn;

import io.github.trapchess.formats.text.Typed;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The tags of a game that is being read. */
final class Header {
  private final Map<GameTag, Token> given = new EnumMap<>(GameTag.class);
  private final Map<String, String> own = new LinkedHashMap<>();
  private long characters;

  boolean has(String name) {
    GameTag tag = GameTag.named(name);
    return tag == null ? own.containsKey(name) : given.containsKey(tag);
  }

  void add(Token token) {
    GameTag tag = GameTag.named(token.text());
    if (tag == null) {
      characters += token.value().length();
      BadGame.at(token.line(), "", () -> addOwn(token));
      return;
    }
    Token earlier = given.put(tag, token);
    if (earlier != null && tag != GameTag.RESULT && !earlier.value().equals(token.value())) {
      throw new BadGame(token.line(), "the tag " + tag + " is given twice, with different values");
    }
  }

  private Token addOwn(Token token) {
    Transcript.requireRoom(own.size() + (own.containsKey(token.text()) ? 0 : 1), characters);
    own.put(token.text(), token.value());
    return token;
  }

  /** Returns whether this library wrote the record, so that its escapes apply. */
  boolean isOurs() {
    return given.containsKey(GameTag.FORMAT);
  }

  Map<String, String> ownTags() {
    Map<String, String> tags = Transcript.roster();
    own.forEach((name, value) -> tags.put(name, isOurs() ? Escapes.decode(value) : value));
    return tags;
  }

  /** Returns what a tag means, if it is there. A refusal is put down to the tag's line. */
  <T> Optional<T> read(GameTag tag, Function<String, T> meaning) {
    return Optional.ofNullable(given.get(tag))
        .filter(token -> !token.value().isBlank())
        .map(
            token ->
                BadGame.at(
                    token.line(),
                    "the tag " + tag + ": ",
                    () -> meaning.apply(token.value().strip())));
  }

  /** Throws if one of some tags is there. */
  void refuse(String why, GameTag... tags) {
    for (GameTag tag : tags) {
      if (given.containsKey(tag)) {
        throw new BadGame(given.get(tag).line(), "the tag " + tag + " " + why);
      }
    }
  }

  /** Returns the start of the game that the tags describe. */
  Replayer start() {
    read(GameTag.FORMAT, Header::requireKnownFormat);
    boolean trail = read(GameTag.VARIANT, Header::isTrail).orElse(false);
    return trail ? new TrailReplayer(this) : TrapStart.of(this);
  }

  private static int requireKnownFormat(String value) {
    int version = number(value);
    if (version < 1 || version > GameTag.VERSION) {
      throw new IllegalArgumentException(
          "the record has format "
              + version
              + ", and this release reads format "
              + GameTag.VERSION);
    }
    return version;
  }

  private static boolean isTrail(String variant) {
    return switch (variant.toLowerCase(Locale.ROOT).replaceAll("[ _?-]", "")) {
      case "trailchess", "trail" -> true;
      case "trapchess", "trap", "standard", "chess", "normal", "classical", "fromposition", "" ->
          false;
      default ->
          throw new IllegalArgumentException(
              Typed.quote(variant) + " is none of Trap chess, Trail Chess and Standard");
    };
  }

  static int number(String value) {
    if (!value.matches("[0-9]{1,9}")) {
      throw new IllegalArgumentException("expected a number of one to nine digits");
    }
    return Integer.parseInt(value);
  }
}
