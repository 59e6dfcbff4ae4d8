package io.github.trapchess.conformance.compare;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.trapchess.conformance.protocol.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a disagreement small: fewer moves first, then fewer pieces and traps. */
final class Shrinker {
  private static final int FEW_MOVES = 12;
  private static final List<Integer> CUTS = List.of(32, 16, 8, 4, 2, 1);

  private final Predicate<ObjectNode> disagrees;

  /** Takes a test that says whether the program and the reference disagree on a request. */
  Shrinker(Predicate<ObjectNode> disagrees) {
    this.disagrees = disagrees;
  }

  /** Returns a request on which they still disagree, and on no next smaller one. */
  ObjectNode shrink(ObjectNode request) {
    ObjectNode smallest = request;
    while (true) {
      Optional<ObjectNode> smaller = firstSmaller(smallest);
      if (smaller.isEmpty()) {
        return smallest;
      }
      smallest = smaller.get();
    }
  }

  private Optional<ObjectNode> firstSmaller(ObjectNode request) {
    if (request.path("op").asText().equals("setup")) {
      return smallerSetups(request).filter(disagrees).findFirst();
    }
    Question question = Question.of(request);
    return Stream.<Function<Question, Stream<Question>>>of(
            Shrinker::shallower,
            Shrinker::endingEarlier,
            Shrinker::startingLater,
            Shrinker::withMovesCut,
            Shrinker::withMovesPlayedBefore,
            Shrinker::withLessOnTheBoard)
        .flatMap(
            way ->
                way.apply(question).map(Question::request).filter(disagrees).findFirst().stream())
        .findFirst();
  }

  /** A wrong count is better told as a wrong list of moves, or as a wrong move. */
  private static Stream<Question> shallower(Question question) {
    if (!question.op().equals("perft")) {
      return Stream.of();
    }
    Question here = question.as("play", 0);
    List<Question> next =
        Json.strings(here.played().path("legal")).orElse(List.of()).stream()
            .map(here::then)
            .toList();
    if (question.depth() < 2) {
      return Stream.of(here);
    }
    return Stream.concat(
        Stream.concat(Stream.of(here), next.stream()),
        next.stream().map(move -> question.as("perft", question.depth() - 1).from(move.reached())));
  }

  private static Stream<Question> endingEarlier(Question question) {
    List<String> moves = question.moves();
    return IntStream.range(0, moves.size()).mapToObj(end -> question.with(moves.subList(0, end)));
  }

  private static Stream<Question> startingLater(Question question) {
    List<String> moves = question.moves();
    return IntStream.iterate(moves.size(), start -> start >= 0, start -> start - 1)
        .mapToObj(
            start ->
                question
                    .from(question.with(moves.subList(0, start)).reached())
                    .with(moves.subList(start, moves.size())))
        .filter(later -> !later.position().isEmpty() && !later.equals(question));
  }

  private static Stream<Question> withMovesCut(Question question) {
    List<Question> cut = new ArrayList<>();
    int size = question.moves().size();
    for (int length : CUTS) {
      for (int start = 0; start + length < size; start++) {
        List<String> moves = new ArrayList<>(question.moves());
        moves.subList(start, start + length).clear();
        cut.add(question.with(moves));
      }
    }
    // Two turns that are not next to each other: the moves between them move up a turn each.
    for (int first = 0; first < size && size <= 4 * FEW_MOVES; first++) {
      for (int second = first + 3; second < size - 1; second += 2) {
        cut.add(question.with(withoutTurns(question.moves(), first, second)));
      }
    }
    return cut.stream();
  }

  /** A fault may need an early move and the last, which in turn needs the moves between. */
  private static Stream<Question> withMovesPlayedBefore(Question question) {
    List<String> moves = question.moves();
    List<Question> shorter = new ArrayList<>();
    for (int own = 0; own < moves.size() && moves.size() <= FEW_MOVES; own += 2) {
      for (int reply = 1; reply < moves.size(); reply += 2) {
        String start = question.with(List.of(moves.get(own), moves.get(reply))).reached();
        shorter.add(question.from(start).with(withoutTurns(moves, own, reply)));
      }
    }
    return shorter.stream().filter(each -> !each.position().isEmpty());
  }

  private static List<String> withoutTurns(List<String> moves, int first, int second) {
    List<List<String>> byPlayer = List.of(new ArrayList<>(), new ArrayList<>());
    for (int ply = 0; ply < moves.size(); ply++) {
      if (ply != first && ply != second) {
        byPlayer.get(ply % 2).add(moves.get(ply));
      }
    }
    return IntStream.range(0, moves.size() - 2)
        .mapToObj(ply -> byPlayer.get(ply % 2).get(ply / 2))
        .toList();
  }

  private static Stream<Question> withLessOnTheBoard(Question question) {
    // A text in its written form stays in it, lest the case turn into one about reading.
    boolean written = question.isInWrittenForm();
    return Terrain.of(question.variant()).simpler(question.position()).stream()
        .map(question::from)
        .map(less -> written ? less.from(less.with(List.of()).reached()) : less)
        .filter(less -> !less.position().isEmpty() && !less.equals(question));
  }

  private static Stream<ObjectNode> smallerSetups(ObjectNode request) {
    List<ObjectNode> smaller = new ArrayList<>();
    for (int half = 0; half < 2 && request.has("counts"); half++) {
      String side = half == 0 ? "white" : "black";
      for (int index = 0; index < request.path(side).size(); index++) {
        ObjectNode less = request.deepCopy();
        less.withArrayProperty(side).remove(index);
        less.withArrayProperty("counts").set(half, request.path("counts").path(half).asInt() - 1);
        smaller.add(less);
      }
    }
    return smaller.stream();
  }
}
