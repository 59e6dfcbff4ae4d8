package io.github.trapchess.conformance.serve;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.trapchess.api.RulesException;
import io.github.trapchess.conformance.protocol.Json;
import io.github.trapchess.conformance.protocol.Printable;
import org.jspecify.annotations.Nullable;

/** An error of the protocol, which is an answer like any other. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  private final String error;
  private final int index;

  private Refusal(String error, int index, @Nullable String message) {
    super(message, null, false, false);
    this.error = error;
    this.index = index;
  }

  static Refusal badRequest(String message) {
    return new Refusal("bad-request", -1, message);
  }

  static Refusal badPosition(@Nullable String message) {
    return new Refusal("bad-position", -1, message);
  }

  static Refusal badSetup(@Nullable String message) {
    return new Refusal("bad-setup", -1, message);
  }

  static Refusal illegalMove(int index, RulesException cause) {
    return new Refusal("illegal-move", index, cause.getMessage());
  }

  static Refusal internalError(RuntimeException cause) {
    return new Refusal("internal-error", -1, Printable.line(cause.toString()));
  }

  ObjectNode answer() {
    ObjectNode answer = Json.object().put("error", error);
    if (index >= 0) {
      answer.put("index", index);
    }
    return answer.put("message", getMessage());
  }
}
