package io.github.trapchess.formats.pgn;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A game's comments. Immutable, and yet adding one costs the same however many there are. */
public final class Comments {
  public static final Comments NONE = new Comments(null, 0, "");

  private final @Nullable Comments earlier;
  private final int ply;
  private final String text;
  private final int count;
  private final int size;

  /** Worked out on demand. Threads that race to do so get equal results. */
  private volatile @Nullable Map<Integer, List<String>> byPly;

  private Comments(@Nullable Comments earlier, int ply, String text) {
    this.earlier = earlier;
    this.ply = ply;
    this.text = text;
    this.count = earlier == null ? 0 : earlier.count + 1;
    this.size = earlier == null ? 0 : earlier.size + text.length();
  }

  /** Returns these comments and one more, or throws if a reader would refuse it. */
  public Comments with(int after, String comment) {
    Limits.require(
        Escapes.comment(comment).length(), Limits.COMMENT, "a comment has more than # characters");
    Limits.require(count + 1L, Limits.COMMENTS, "the game has more than # comments");
    Limits.require(
        (long) size + comment.length(),
        Limits.COMMENT_TEXT,
        "the game's comments have more than # characters");
    return new Comments(this, after, comment);
  }

  /** Returns the comments that follow so many moves. */
  public List<String> after(int moves) {
    return count == 0 ? List.of() : byPly().getOrDefault(moves, List.of());
  }

  private Map<Integer, List<String>> byPly() {
    Map<Integer, List<String>> known = byPly;
    if (known == null) {
      known = new HashMap<>();
      for (Comments link = this; link.earlier != null; link = link.earlier) {
        known.computeIfAbsent(link.ply, key -> new ArrayList<>(1)).add(link.text);
      }
      known.values().forEach(Collections::reverse);
      known.replaceAll((key, texts) -> List.copyOf(texts));
      byPly = known;
    }
    return known;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Comments that && byPly().equals(that.byPly());
  }

  @Override
  public int hashCode() {
    return byPly().hashCode();
  }
}
