package io.github.trapchess.trail.model;

import java.util.ArrayList;
import java.util.List;

/**
 * A piece and a path of its shape, whatever else is on the board. A piece that is being placed has
 * a trail of one square.
 *
 * @param stops the squares that the notation names: from, a knight's corner, to
 */
record Route(Man man, List<Cell> stops) {

  /** The routes of a piece on an empty board, with a pawn's diagonal steps (L7, L8, L12). */
  static List<Route> of(Man man) {
    List<Route> routes = new ArrayList<>();
    Cell from = man.head();
    for (Cell to : Cell.ALL) {
      int across = Math.abs(to.file() - from.file());
      int along = Math.abs(to.rank() - from.rank());
      if (man.kind() == 'N' && across * along == 2) {
        routes.add(new Route(man, List.of(from, new Cell(from.file(), to.rank()), to)));
        routes.add(new Route(man, List.of(from, new Cell(to.file(), from.rank()), to)));
      } else if (goesStraight(man, to, across, along)) {
        routes.add(new Route(man, List.of(from, to)));
      }
    }
    return routes;
  }

  private static boolean goesStraight(Man man, Cell to, int across, int along) {
    boolean straight = (across == 0) != (along == 0);
    boolean diagonal = across == along && across > 0;
    Cell ahead = man.head().ahead(man.course());
    return switch (man.kind()) {
      case 'Q' -> straight || diagonal;
      case 'R' -> straight;
      case 'B' -> diagonal;
      case 'P' ->
          man.trail().size() == 1
              ? to.equals(ahead) || to.equals(ahead.ahead(man.course()))
              : man.mayStep(man.head(), to);
      default -> false;
    };
  }

  boolean places() {
    return man.trail().size() == 1;
  }

  Cell target() {
    return stops.get(stops.size() - 1);
  }

  List<Cell> path() {
    List<Cell> path = new ArrayList<>();
    for (int leg = 1; leg < stops.size(); leg++) {
      path.addAll(stops.get(leg - 1).lineTo(stops.get(leg)));
    }
    return path;
  }

  @Override
  public String toString() {
    return (places() ? man.kind() + "@" : "") + Cell.names(stops);
  }
}
