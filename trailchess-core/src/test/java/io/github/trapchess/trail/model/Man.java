package io.github.trapchess.trail.model;

import java.util.ArrayList;
import java.util.List;

/**
 * A piece on the board.
 *
 * @param trail from tail to head
 * @param course n, e, s or w for a pawn, and {@link #NO_COURSE} for the others
 */
public record Man(char letter, List<Cell> trail, char course) {
  public static final char NO_COURSE = '-';

  public char kind() {
    return Character.toUpperCase(letter);
  }

  public boolean white() {
    return Character.isUpperCase(letter);
  }

  public Cell head() {
    return trail.get(trail.size() - 1);
  }

  public Man on(List<Cell> otherTrail) {
    return new Man(letter, otherTrail, course);
  }

  public Man extended(List<Cell> path) {
    List<Cell> longer = new ArrayList<>(trail);
    longer.addAll(path);
    return on(longer);
  }

  /** Whether this piece's trail may go from one square straight on to another (L24). */
  public boolean mayStep(Cell from, Cell to) {
    int across = Math.abs(to.file() - from.file());
    int along = Math.abs(to.rank() - from.rank());
    return Math.max(across, along) == 1
        && switch (kind()) {
          case 'R', 'N' -> across != along;
          case 'B' -> across == along;
          case 'P' -> to.progress(course) == from.progress(course) + 1;
          default -> true;
        };
  }

  /** The runs, long or short, that are left when some squares are taken out (L18, L20). */
  List<List<Cell>> runsWithout(List<Cell> taken) {
    List<List<Cell>> runs = new ArrayList<>(List.of(new ArrayList<>()));
    for (Cell cell : trail) {
      if (taken.contains(cell)) {
        runs.add(new ArrayList<>());
      } else {
        runs.get(runs.size() - 1).add(cell);
      }
    }
    return runs;
  }

  @Override
  public String toString() {
    return letter + ":" + Cell.names(trail) + (course == NO_COURSE ? "" : ":" + course);
  }
}
