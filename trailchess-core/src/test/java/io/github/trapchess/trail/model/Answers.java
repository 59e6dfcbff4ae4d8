package io.github.trapchess.trail.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The model's answers to well-formed requests of the protocol, as maps and lists. The conformance
 * tests load it by name, to prove the model by the cases and the cases by a broken model.
 */
public final class Answers implements Function<Map<String, Object>, Map<String, Object>> {
  @Override
  public Map<String, Object> apply(Map<String, Object> request) {
    try {
      Position start = Position.read((String) request.get("position"));
      return request.get("op").equals("perft")
          ? Map.of("nodes", start.perft((Integer) request.get("depth")))
          : play(start, (List<?>) request.getOrDefault("moves", List.of()));
    } catch (IllegalArgumentException invalid) {
      return Map.of("error", "bad-position");
    }
  }

  private static Map<String, Object> play(Position start, List<?> moves) {
    Position position = start;
    List<List<String>> events = new ArrayList<>();
    for (Object move : moves) {
      if (!position.legalMoves().contains(move)) {
        return Map.of("error", "illegal-move", "index", events.size());
      }
      events.add(position.events((String) move));
      position = position.after((String) move);
    }
    String[] words = position.outcome().split(" ");
    Map<String, Object> answer =
        new HashMap<>(Map.of("position", position.text(), "events", events));
    answer.put("legal", position.legalMoves());
    answer.put("outcome", words.length < 2 ? null : Map.of("winner", words[0], "reason", words[1]));
    return answer;
  }
}
