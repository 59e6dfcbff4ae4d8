package io.github.trapchess.trail.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/**
 * A start, and moves that are legal from it.
 *
 * @param positions the start, then the position after each move
 */
public record Script(List<Position> positions, List<String> moves) {

  /** Plays at random, steered toward the moves with the most events. */
  public static Script draw(Random random) {
    Position position = RandomPositions.draw(random);
    List<Position> positions = new ArrayList<>(List.of(position));
    List<String> moves = new ArrayList<>();
    for (int left = random.nextInt(12); left > 0 && position.outcome().isEmpty(); left--) {
      String move = eventful(position, random);
      position = position.after(move);
      moves.add(move);
      positions.add(position);
    }
    return new Script(List.copyOf(positions), List.copyOf(moves));
  }

  private static String eventful(Position position, Random random) {
    List<String> legal = position.legalMoves();
    return random
        .ints(1 + random.nextInt(8), 0, legal.size())
        .mapToObj(legal::get)
        .max(Comparator.comparing(move -> position.events(move).size()))
        .orElseThrow();
  }

  public Position start() {
    return positions.get(0);
  }

  public Position end() {
    return positions.get(moves.size());
  }

  @Override
  public String toString() {
    return start() + " moves " + String.join(" ", moves);
  }
}
