package io.github.trapchess.conformance.program;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.trapchess.conformance.protocol.BadLineException;
import io.github.trapchess.conformance.protocol.CannotRunException;
import io.github.trapchess.conformance.protocol.Hello;
import io.github.trapchess.conformance.protocol.Json;
import io.github.trapchess.conformance.protocol.Printable;
import java.util.ArrayList;
import java.util.List;

/** The protocol's turn-taking: the greeting, the ids, and a new start after misbehaviour. */
public final class Conversation {
  private final Program program;
  private long lastId;
  private boolean greeted;

  /** Prepares to talk to a program. */
  public Conversation(Program program) {
    this.program = program;
  }

  /** Says hello, or throws {@link CannotRunException}. */
  public Hello greet() {
    try {
      Hello hello = read(exchange(Json.object().put("op", "hello")));
      greeted = true;
      return hello;
    } catch (Misbehaviour e) {
      throw new CannotRunException("no greeting: " + stop(e));
    }
  }

  /** Returns the answer to a request, after starting the program again if need be. */
  public ObjectNode ask(ObjectNode request) throws Misbehaviour {
    if (!greeted) {
      greet();
    }
    try {
      return exchange(request);
    } catch (Misbehaviour e) {
      throw new Misbehaviour(stop(e));
    }
  }

  private static Hello read(ObjectNode answer) throws Misbehaviour {
    try {
      return Hello.read(answer);
    } catch (CannotRunException e) {
      throw new Misbehaviour(String.valueOf(e.getMessage()));
    }
  }

  private ObjectNode exchange(ObjectNode request) throws Misbehaviour {
    ObjectNode numbered = Json.object().putNull("id");
    numbered.setAll(request);
    numbered.put("id", ++lastId);
    String line = program.exchange(Json.write(numbered));
    ObjectNode answer;
    try {
      answer = Json.read(line);
    } catch (BadLineException e) {
      throw Misbehaviour.wrote(e, Printable.quote(line));
    }
    if (!Json.same(numbered.path("id"), answer.path("id"))) {
      throw new Misbehaviour(
          "the program did not repeat the request's id, " + lastId + ": " + Printable.line(line));
    }
    return answer;
  }

  private String stop(Misbehaviour misbehaviour) {
    greeted = false;
    List<String> lines = new ArrayList<>(misbehaviour.lines());
    List<String> errors = program.stop();
    if (!errors.isEmpty()) {
      lines.add("its last lines of standard error:");
      errors.forEach(error -> lines.add("  | " + error));
    }
    return String.join("\n", lines);
  }
}
