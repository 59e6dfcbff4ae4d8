package io.github.trapchess.formats.pgn;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tags that follow from the game itself, so that nobody may set them. */
enum GameTag {
  RESULT("Result"),
  VARIANT("Variant"),
  FORMAT("TrapchessFormat"),
  END_REASON("EndReason"),
  SET_UP("SetUp"),
  FEN("FEN"),
  AUTOMATIC_DRAWS("AutomaticDraws"),
  TRAP_COUNTS("TrapCounts"),
  TRAP_LAYOUTS("TrapLayouts"),
  KING_HITS("KingHits"),
  LAYOUTS_DUE("LayoutsDue"),
  TRAIL_POSITION("TrailPosition"),
  MOVE_LIMIT("MoveLimit"),
  REPETITION_LIMIT("RepetitionLimit"),
  PENDING_ROUTE("PendingRoute");

  /** The version of the format that this release writes, and the latest that it reads. */
  static final int VERSION = 1;

  private static final List<GameTag> ALL = List.of(values());

  private final String text;

  GameTag(String text) {
    this.text = text;
  }

  /** Returns the tag with a name in any case, or null. */
  static @Nullable GameTag named(String name) {
    for (GameTag tag : ALL) {
      if (tag.text.equalsIgnoreCase(name)) {
        return tag;
      }
    }
    return null;
  }

  @Override
  public String toString() {
    return text;
  }
}
