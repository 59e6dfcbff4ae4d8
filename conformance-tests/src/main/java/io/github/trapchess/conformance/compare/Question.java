package io.github.trapchess.conformance.compare;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.trapchess.conformance.protocol.Json;
import io.github.trapchess.conformance.serve.Reference;
import java.util.List;
import java.util.stream.Stream;

/** A request about a position: {@code play} or {@code odds} with moves, or {@code perft}. */
record Question(String op, String variant, String position, List<String> moves, int depth) {
  static Question play(String variant, String position, List<String> moves) {
    return new Question("play", variant, position, List.copyOf(moves), 0);
  }

  static Question of(ObjectNode request) {
    return new Question(
        request.path("op").asText(),
        request.path("variant").asText(),
        request.path("position").asText(),
        Json.strings(request.path("moves")).orElse(List.of()),
        request.path("depth").asInt());
  }

  Question as(String otherOp, int otherDepth) {
    return new Question(otherOp, variant, position, moves, otherDepth);
  }

  Question from(String otherPosition) {
    return new Question(op, variant, otherPosition, moves, depth);
  }

  Question with(List<String> otherMoves) {
    return new Question(op, variant, position, List.copyOf(otherMoves), depth);
  }

  Question then(String move) {
    return with(Stream.concat(moves.stream(), Stream.of(move)).toList());
  }

  /** Returns the reference's answer to playing the moves, whatever the op. */
  ObjectNode played() {
    return Reference.answer(as("play", 0).request());
  }

  /** Returns the position after the moves, or an empty text if there is none. */
  String reached() {
    return played().path("position").asText();
  }

  boolean isInWrittenForm() {
    return with(List.of()).reached().equals(position);
  }

  ObjectNode request() {
    ObjectNode request =
        Json.object().put("op", op).put("variant", variant).put("position", position);
    if (op.equals("perft")) {
      request.put("depth", depth);
    } else if (!moves.isEmpty()) {
      request.set("moves", Json.list(moves));
    }
    return request;
  }
}
