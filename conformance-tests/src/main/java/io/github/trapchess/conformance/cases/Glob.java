package io.github.trapchess.conformance.cases;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A pattern for ids: {@code *} is any text, slashes too, and {@code ?} any one character. */
public record Glob(String pattern) {
  /** Reads a file of patterns, one a line. A {@code #} that begins a word starts a comment. */
  public static List<Glob> read(Path file) {
    List<Glob> globs = new ArrayList<>();
    TextFile.read(
        file,
        line -> {
          String pattern = line.replaceFirst("(^|\\s)#.*", "").strip();
          if (!pattern.isEmpty()) {
            globs.add(new Glob(pattern));
          }
        });
    return globs;
  }

  /** Tells whether the pattern covers the whole id. */
  public boolean matches(String id) {
    int at = 0;
    int read = 0;
    int afterStar = -1;
    int swallowed = 0;
    while (read < id.length()) {
      boolean more = at < pattern.length();
      if (more && pattern.charAt(at) == '*') {
        afterStar = ++at;
        swallowed = read;
      } else if (more && (pattern.charAt(at) == '?' || pattern.charAt(at) == id.charAt(read))) {
        at++;
        read++;
      } else if (afterStar >= 0) {
        at = afterStar;
        read = ++swallowed;
      } else {
        return false;
      }
    }
    return pattern.substring(at).chars().allMatch(character -> character == '*');
  }
}
