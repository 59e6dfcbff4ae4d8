package io.github.trapchess.formats.picture;

import io.github.trapchess.api.Event;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The steps of a replay, as the JSON that its script reads. Each mark and each word is told once,
 * and a step lists only the marks that come or go, so a long game stays small.
 */
final class Film {
  private final Map<Mark, Integer> marks = new LinkedHashMap<>();
  private final Map<String, Integer> words = new LinkedHashMap<>();
  private final StringBuilder steps = new StringBuilder();
  private Set<Mark> shown = Set.of();

  void add(String move, List<Event> events, Scene scene, List<String> comments) {
    Stream<Mark> going = shown.stream().filter(mark -> !scene.marks.contains(mark));
    Stream<Mark> coming = scene.marks.stream().filter(mark -> !shown.contains(mark));
    steps.append(steps.isEmpty() ? "[" : ",\n[").append(number(words, move)).append(',');
    steps.append(array(events.stream().map(event -> number(words, event.notation())))).append(',');
    steps.append(array(Stream.concat(going, coming).map(mark -> number(marks, mark))));
    if (!comments.isEmpty()) {
      steps.append(',').append(array(comments.stream().map(Quoting::json)));
    }
    steps.append(']');
    shown = scene.marks;
  }

  private static <T> int number(Map<T, Integer> told, T item) {
    told.putIfAbsent(item, told.size());
    return told.get(item);
  }

  private static String array(Stream<?> items) {
    return items.map(Object::toString).collect(Collectors.joining(",", "[", "]"));
  }

  /** Returns the film. The first half-move is twice its move's number, plus one for Black. */
  String json(long firstHalfMove) {
    return "{\"firstHalfMove\":"
        + firstHalfMove
        + ",\n\"words\":"
        + array(words.keySet().stream().map(Quoting::json))
        + ",\n\"marks\":"
        + array(marks.keySet().stream().map(Film::json))
        + ",\n\"steps\":["
        + steps
        + "]}";
  }

  /** Our own markup has no double quote, backslash or script tag, so it needs no escapes. */
  private static String json(Mark mark) {
    return "[" + mark.layer().ordinal() + ",\"" + mark.markup() + "\"]";
  }
}
