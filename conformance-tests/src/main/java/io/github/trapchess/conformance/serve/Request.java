package io.github.trapchess.conformance.serve;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.trapchess.api.RulesException;
import io.github.trapchess.conformance.protocol.Json;
import java.util.List;
import java.util.function.Function;

/**
 * The fields of a request, each checked for its type. An operation reads all of its fields before
 * it uses any, since {@code bad-request} comes before the other errors.
 */
record Request(ObjectNode fields) {
  static final int MAX_MOVES = 250_000;
  static final int MAX_DEPTH = 20;

  private static final List<Integer> DEFAULT_COUNTS = List.of(3, 3);

  void checkId() throws Refusal {
    JsonNode id = fields.path("id");
    if (!id.isMissingNode() && !id.isTextual() && !id.isNumber()) {
      throw mistyped("id", "a string or a number");
    }
  }

  String text(String field) throws Refusal {
    if (!fields.path(field).isTextual()) {
      throw mistyped(field, "a string");
    }
    return fields.path(field).textValue();
  }

  /** Reads the position. Call it last: a bad position must not hide a mistyped field. */
  <S> S position(Function<String, S> parse) throws Refusal {
    try {
      return parse.apply(text("position"));
    } catch (RulesException e) {
      throw Refusal.badPosition(e.getMessage());
    }
  }

  List<String> strings(String field) throws Refusal {
    return Json.strings(fields.path(field)).orElseThrow(() -> mistyped(field, "a list of strings"));
  }

  List<String> moves() throws Refusal {
    List<String> moves = fields.has("moves") ? strings("moves") : List.of();
    if (moves.size() > MAX_MOVES) {
      throw Refusal.badRequest(moves.size() + " moves are past the limit of " + MAX_MOVES);
    }
    return moves;
  }

  int depth() throws Refusal {
    JsonNode depth = fields.path("depth");
    if (!depth.isIntegralNumber() || clamp(depth) < 0 || clamp(depth) > MAX_DEPTH) {
      throw mistyped("depth", "a whole number from 0 to " + MAX_DEPTH);
    }
    return depth.intValue();
  }

  /** Any whole number has the right type; whether it is in range is for the rules to say. */
  List<Integer> counts() throws Refusal {
    JsonNode counts = fields.path("counts");
    if (counts.isMissingNode()) {
      return DEFAULT_COUNTS;
    }
    if (!counts.isArray()
        || counts.size() != 2
        || !counts.valueStream().allMatch(JsonNode::isIntegralNumber)) {
      throw mistyped("counts", "a list of two whole numbers");
    }
    return counts.valueStream().map(Request::clamp).toList();
  }

  private static int clamp(JsonNode whole) {
    return (int) whole.doubleValue();
  }

  private Refusal mistyped(String field, String type) {
    return Refusal.badRequest(
        '"' + field + "\" " + (fields.has(field) ? "must be " : "is missing: it is ") + type);
  }
}
