package io.github.trapchess.trap.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;

/** A start, and moves that are legal from it. */
public record Script(Position start, List<String> moves) {

  /** Plays at random, steered toward firings and special moves, repetition, or mate. */
  public static Script draw(Random random) {
    Position start = RandomPositions.draw(random);
    History history = new History(start);
    List<String> moves = new ArrayList<>();
    boolean shuffles = random.nextInt(4) == 0;
    Function<Turn, Integer> appeal =
        random.nextInt(4) == 0
            ? turn -> -turn.after().chess().moves().size()
            : turn -> turn.events().size();
    for (int left = shuffles ? 24 : random.nextInt(16); left > 0; left--) {
      List<String> legal = history.legalMoves();
      if (legal.isEmpty()) {
        break;
      }
      String back = moves.size() < 2 ? "" : reversed(moves.get(moves.size() - 2));
      String move =
          shuffles && legal.contains(back) && random.nextInt(20) > 0
              ? back
              : best(history.position(), legal, shuffles ? turn -> 0 : appeal, random);
      history.play(move);
      moves.add(move);
    }
    return new Script(start, List.copyOf(moves));
  }

  private static String reversed(String move) {
    return move.substring(2, 4) + move.substring(0, 2);
  }

  private static String best(
      Position position, List<String> legal, Function<Turn, Integer> appeal, Random random) {
    return random
        .ints(1 + random.nextInt(12), 0, legal.size())
        .mapToObj(legal::get)
        .max(Comparator.comparing(move -> appeal.apply(position.play(move))))
        .orElseThrow();
  }

  public History played() {
    History history = new History(start);
    moves.forEach(history::play);
    return history;
  }

  /** The same game with its unfired traps elsewhere in their halves, where they too never fire. */
  public Script twin(Random random) {
    History history = played();
    Spectator spectator = history.spectator();
    Predicate<Integer> possible = square -> !spectator.knowledge(square).equals("clear");
    List<Integer> traps = new ArrayList<>(start.traps());
    for (int unfired : history.position().traps()) {
      traps.remove(Integer.valueOf(unfired));
      int first = unfired / 32 * 32;
      traps.add(random.ints(first, first + 32).boxed().filter(possible).findFirst().orElseThrow());
    }
    return new Script(start.withTraps(traps), moves);
  }

  @Override
  public String toString() {
    return start + " moves " + String.join(" ", moves);
  }
}
