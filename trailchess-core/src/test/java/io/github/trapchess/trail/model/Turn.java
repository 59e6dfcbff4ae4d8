package io.github.trapchess.trail.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One legal whole move.
 *
 * @param captured the piece that the move lands on, or null
 * @param cut the piece whose trail is cut, or null
 * @param kept the remnant that is kept, empty if there is none
 * @param chosen whether there were other remnants to choose from
 */
record Turn(Position before, Route route, Man captured, Man cut, List<Cell> kept, boolean chosen) {

  /** The whole moves that a route gives: none if it is illegal, several if there is a choice. */
  static List<Turn> along(Route route, Position position, Man[] holders) {
    Man mover = route.man();
    List<Cell> path = route.path();
    Man captured = null;
    List<Man> crossed = new ArrayList<>();
    for (Cell cell : path) {
      Man holder = holders[cell.index()];
      if (holder == null) {
        continue;
      }
      boolean stands = holder.head().equals(cell);
      if (route.places() || (stands && !cell.equals(route.target()))) {
        return List.of(); // L4, L9
      }
      if (stands && holder.white() == mover.white()) {
        return List.of(); // L10
      }
      captured = stands ? holder : null;
      crossed.add(holder);
    }
    if (mover.kind() == 'P' && !route.places()) {
      boolean straight = route.target().equals(mover.head().ahead(mover.course()));
      if (straight == (captured != null)) {
        return List.of(); // L12
      }
    }
    Man victim = captured;
    crossed.removeIf(man -> man.equals(victim)); // L16
    if (crossed.isEmpty()) {
      return List.of(new Turn(position, route, victim, null, List.of(), false)); // L22
    }
    Man cut = crossed.get(0);
    if (crossed.size() > 1 && !crossed.stream().allMatch(mover::equals)) {
      return List.of(); // L15, L17
    }
    List<List<Cell>> remnants = remnants(cut, route, victim != null);
    return remnants.stream()
        .map(kept -> new Turn(position, route, victim, cut, kept, remnants.size() > 1))
        .toList();
  }

  private static List<List<Cell>> remnants(Man cut, Route route, boolean captures) {
    List<List<Cell>> runs = cut.runsWithout(route.path());
    if (cut.equals(route.man())) {
      List<Cell> headRemnant = runs.get(runs.size() - 1);
      headRemnant.addAll(route.path()); // L20
      if (captures) {
        return List.of(headRemnant); // L21
      }
    }
    runs.removeIf(run -> run.size() < 2); // L18
    return runs.isEmpty() ? List.of(List.of()) : runs;
  }

  String text() {
    return route + (chosen ? "/" + kept.get(kept.size() - 1) : "");
  }

  /** The mover with the whole path added, and promoted if that is due (L14). */
  private Man arrived() {
    Man man = route.man().extended(route.path());
    return man.kind() == 'P' && man.head().progress(man.course()) == 7
        ? new Man(man.white() ? 'Q' : 'q', man.trail(), Man.NO_COURSE)
        : man;
  }

  Position after() {
    List<Man> men = new ArrayList<>(before.men());
    men.remove(route.man());
    men.remove(captured);
    men.remove(cut);
    if (!route.man().equals(cut)) {
      men.add(arrived());
    }
    if (!kept.isEmpty()) {
      men.add(cut.on(kept)); // L19
    }
    String letter = String.valueOf(route.man().letter());
    String racks = route.places() ? before.racks().replaceFirst(letter, "") : before.racks();
    return new Position(men, !before.white(), racks);
  }

  List<String> events() {
    List<String> events = new ArrayList<>();
    Man mover = route.man();
    if (route.places()) {
      events.add("placed " + mover.letter() + " " + mover.head());
    }
    String stops = route.stops().stream().map(Cell::toString).collect(Collectors.joining(" "));
    events.add("moved " + mover.letter() + " " + stops);
    if (captured != null) {
      events.add("captured " + captured.letter() + " " + captured.head());
    }
    if (arrived().letter() != mover.letter()) {
      events.add("promoted " + arrived().letter() + " " + route.target());
    }
    if (cut != null) {
      List<Cell> shared = route.path().stream().filter(cut.trail()::contains).toList();
      events.add("cut " + cut.letter() + " " + Cell.names(shared));
      events.add(
          kept.isEmpty()
              ? "eliminated " + cut.letter() + " " + cut.head()
              : "remnant " + cut.letter() + " " + Cell.names(kept));
    }
    return events;
  }
}
