package io.github.trapchess.conformance.compare;

import io.github.trapchess.api.Event;
import io.github.trapchess.api.State;
import io.github.trapchess.api.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Chooses moves by how seldom their like has been played. It needs no list of what is rare: a
 * castling that fires twice, or a self-cut with three remnants, stands out by its events.
 */
final class Steering {
  private static final int CANDIDATES = 32;
  private static final Pattern SQUARE = Pattern.compile("[a-h][1-8]");

  private final Map<String, Integer> played = new HashMap<>();
  private final Terrain terrain;
  private final Dice dice;

  Steering(Terrain terrain, Dice dice) {
    this.terrain = terrain;
    this.dice = dice;
  }

  /** Describes a move by its events and its outcome, without the squares. */
  static String outline(Step<? extends State<?, ?>> step) {
    StringBuilder outline = new StringBuilder();
    for (Event event : step.events()) {
      String text = event.notation();
      // The length of a remnant would make every cut look new.
      outline
          .append(text.startsWith("remnant") ? "remnant" : SQUARE.matcher(text).replaceAll("."))
          .append(' ');
    }
    return outline + step.state().outcome().map(outcome -> outcome.reason().id()).orElse("");
  }

  String choose(String position, List<String> legal) {
    // Placements outnumber the other moves a hundred to one, and are all much alike.
    List<String> candidates = new ArrayList<>();
    int placements = 0;
    for (String move : dice.shuffled(legal)) {
      if (candidates.size() < CANDIDATES && (!move.contains("@") || ++placements <= 4)) {
        candidates.add(move);
      }
    }
    List<String> kinds = candidates.stream().map(terrain.preview(position, legal)).toList();
    int choice =
        dice.weighted(
            kinds.stream()
                .mapToDouble(kind -> appeal(kind) / Collections.frequency(kinds, kind))
                .toArray());
    played.merge(kinds.get(choice), 1, Integer::sum);
    return candidates.get(choice);
  }

  /** The more there is to say about a move, the more rules meet in it. */
  private double appeal(String kind) {
    return Math.pow(kind.length(), 3) / (1 + played.getOrDefault(kind, 0));
  }

  /** Chooses the move that takes back the mover's last one, so that positions repeat. */
  String retrace(List<String> moves, List<String> legal) {
    if (moves.size() >= 2) {
      String last = moves.get(moves.size() - 2);
      String back = last.substring(2, 4) + last.substring(0, 2);
      if (legal.contains(back)) {
        return back;
      }
    }
    return dice.pick(legal);
  }
}
