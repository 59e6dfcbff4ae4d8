package io.github.trapchess.formats.pgn;

import io.github.trapchess.formats.history.History;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * All that a record holds.
 *
 * @param history the game
 * @param ownTags the tags that do not follow from the game, in order
 * @param comments the comments of the main line
 * @param result the outcome's, unless another program's record says otherwise
 */
public record Transcript(
    History history, Map<String, String> ownTags, Comments comments, String result) {
  private static final Pattern TAG_NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_+#=:-]*");

  /** Returns the record of a game about which nothing else is known. */
  public static Transcript of(History history) {
    return new Transcript(history, roster(), Comments.NONE, Results.of(history.end()));
  }

  /** Returns the tags that every record starts with, each as unknown. */
  static Map<String, String> roster() {
    Map<String, String> roster = new LinkedHashMap<>();
    for (String name : List.of("Event", "Site", "Date", "Round", "White", "Black")) {
      roster.put(name, name.equals("Date") ? "????.??.??" : "?");
    }
    return roster;
  }

  public Transcript withTag(String name, String value) {
    if (name.length() > Limits.TAG_NAME || !TAG_NAME.matcher(name).matches()) {
      throw new IllegalArgumentException(
          "a tag's name is up to 255 letters, digits and underscores, such as WhiteElo");
    }
    if (GameTag.named(name) != null) {
      throw new IllegalArgumentException(
          "the tag " + name + " follows from the game, and cannot be set");
    }
    Map<String, String> tags = new LinkedHashMap<>(ownTags);
    tags.put(name, value);
    Limits.require(
        Escapes.tagValue(value).length(), Limits.TAG_VALUE, "a tag has more than # characters");
    requireRoom(
        tags.size(), tags.values().stream().mapToLong(v -> Escapes.tagValue(v).length()).sum());
    return new Transcript(history, tags, comments, result);
  }

  static void requireRoom(int tags, long characters) {
    Limits.require(tags, Limits.TAGS, "the game has more than # tags");
    Limits.require(characters, Limits.TAG_TEXT, "the game's tags have more than # characters");
  }

  public Transcript withComment(int ply, String text) {
    return new Transcript(history, ownTags, comments.with(ply, text), result);
  }

  /** Returns all tags in the order in which they are written. */
  public Map<String, String> tags(boolean reveal) {
    Map<String, String> tags = roster();
    GameTags.of(history, result, reveal).forEach((tag, value) -> tags.put(tag.toString(), value));
    tags.putAll(ownTags);
    return Collections.unmodifiableMap(tags);
  }
}
