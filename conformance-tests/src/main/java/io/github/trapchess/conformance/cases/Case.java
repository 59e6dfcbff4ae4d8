package io.github.trapchess.conformance.cases;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.trapchess.conformance.protocol.Hello;
import io.github.trapchess.conformance.protocol.Json;
import io.github.trapchess.conformance.protocol.Printable;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A request, the fields that its answer must have, and the rules that this tests. */
public record Case(String id, List<String> rules, ObjectNode request, ObjectNode expect) {
  /** Fewer moves first, then smaller positions; refusals after the positions that can be played. */
  public static final Comparator<Case> SIMPLEST_FIRST =
      Comparator.comparingLong(Case::plies)
          .thenComparing(Case::needsValidation)
          .thenComparingInt(each -> each.position().length());

  private static final Pattern TRAP_OPENING =
      Pattern.compile(
          "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 "
              + "(-|[a-h][1-8](?:,[a-h][1-8]){0,63}) 0/0");
  private static final String TRAIL_OPENING = "- w QRRBBNNPPPPPPPPqrrbbnnpppppppp";

  /** Returns the request's {@code op}, or nothing if it has none. */
  public String op() {
    return request.path("op").asText();
  }

  /** Returns the request's position, or an empty text if it has none. */
  public String position() {
    return request.path("position").asText();
  }

  /** Returns the variant. A case about a bad {@code variant} field belongs where its id says. */
  public String variant() {
    String named = request.path("variant").asText();
    String prefix = id.substring(0, Math.max(0, id.indexOf('/')));
    boolean misnamed = expectsError("bad-request") && !Hello.VARIANTS.contains(named);
    return misnamed ? (Hello.VARIANTS.contains(prefix) ? prefix : "") : named;
  }

  /** Tells whether the answer must be the given error. */
  public boolean expectsError(String error) {
    return expect.path("error").asText().equals(error);
  }

  /** Tells whether only a program with the feature {@code validation} can be asked. */
  public boolean needsValidation() {
    return expectsError("bad-position") || expectsError("bad-request");
  }

  /** Tells whether the case starts from the opening position in its written form. */
  public boolean startsFromOpening() {
    Matcher trap = TRAP_OPENING.matcher(position());
    return switch (variant()) {
      case "trap" -> trap.matches() && inSquareOrder(List.of(trap.group(1).split(",")));
      case "trail" -> position().equals(TRAIL_OPENING);
      default -> false;
    };
  }

  /** Returns the case as a line of a case file. */
  public String toLine() {
    ObjectNode line = Json.object().put("id", id);
    line.set("rules", Json.list(rules));
    line.set("request", request);
    line.set("expect", expect);
    return Printable.escape(Json.write(line));
  }

  private long plies() {
    return request.path("moves").size() + Math.max(0L, request.path("depth").asInt());
  }

  private static boolean inSquareOrder(List<String> squares) {
    List<String> rankFirst =
        squares.stream().map(square -> new StringBuilder(square).reverse().toString()).toList();
    return rankFirst.equals(rankFirst.stream().sorted().toList());
  }
}
