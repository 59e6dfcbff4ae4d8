package io.github.trapchess.conformance.serve;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.trapchess.conformance.cases.Bundle;
import io.github.trapchess.conformance.protocol.Hello;
import io.github.trapchess.conformance.protocol.Printable;
import java.util.List;

/** The answer that the cores give to a request. */
public final class Reference {
  private Reference() {}

  /** Returns the answer, without an {@code id}. An error is an answer too. */
  public static ObjectNode answer(ObjectNode request) {
    try {
      return dispatch(new Request(request));
    } catch (Refusal refusal) {
      return refusal.answer();
    } catch (RuntimeException e) {
      return Refusal.internalError(e).answer();
    }
  }

  private static ObjectNode dispatch(Request request) throws Refusal {
    request.checkId();
    String op = request.text("op");
    if (op.equals("hello")) {
      return new Hello("trapchess " + Bundle.version(), Hello.VARIANTS, Hello.FEATURES).toJson();
    }
    if (!List.of("play", "perft", "setup", "odds").contains(op)) {
      throw Refusal.badRequest("there is no op " + Printable.quote(op));
    }
    String variant = request.text("variant");
    return switch (variant) {
      case "trap" ->
          switch (op) {
            case "play" -> TrapAnswers.play(request);
            case "perft" -> TrapAnswers.perft(request);
            case "setup" -> TrapAnswers.setup(request);
            default -> TrapAnswers.odds(request);
          };
      case "trail" ->
          switch (op) {
            case "play" -> TrailAnswers.play(request);
            case "perft" -> TrailAnswers.perft(request);
            default -> throw Refusal.badRequest("Trail Chess has no op " + Printable.quote(op));
          };
      default -> throw Refusal.badRequest("there is no variant " + Printable.quote(variant));
    };
  }
}
