package io.github.trapchess.conformance.compare;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.trapchess.conformance.protocol.Hello;
import io.github.trapchess.conformance.protocol.Json;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Plays fresh games of one variant, and turns them into requests that a program can be asked. */
final class Explorer {
  private static final int LONGEST_GAME = 160;
  private static final int MOST_PERFT_MOVES = 60;

  /** What a sketch was made for happens in its first moves, if at all. */
  private static final List<Integer> SHORT_GAMES = List.of(1, 1, 2, 2, 2, 3, 4, 8);

  private final String variant;
  private final Terrain terrain;
  private final Steering steering;
  private final Hello hello;
  private final Dice dice;
  private final Deque<ObjectNode> waiting = new ArrayDeque<>();
  private Question game;
  private int length;
  private int retraceFrom;
  private int games;

  Explorer(String variant, Hello hello, Dice dice) {
    this.variant = variant;
    this.hello = hello;
    this.dice = dice;
    terrain = Terrain.of(variant);
    steering = new Steering(terrain, dice);
    game = newGame();
  }

  int games() {
    return games;
  }

  /** Returns the next request. It may need a feature that the program lacks. */
  ObjectNode next() {
    while (waiting.isEmpty()) {
      advance();
    }
    return waiting.remove();
  }

  private void advance() {
    ObjectNode now = game.played();
    String position = now.path("position").asText();
    List<String> legal = Json.strings(now.path("legal")).orElse(List.of());
    int ply = game.moves().size();
    boolean over = legal.isEmpty() || ply >= length;
    // A list of moves is seen only at the end of a request, but events are seen all along it.
    if (over || (legal.size() < 500 && ply < retraceFrom) || dice.percent(30)) {
      waiting.add(game.request());
    }
    if (over || ply < retraceFrom) {
      digress(position, legal);
    }
    if (over) {
      game = newGame();
    } else if (ply >= retraceFrom) {
      game = game.then(steering.retrace(game.moves(), legal));
    } else {
      game = game.then(steering.choose(position, legal));
    }
  }

  /** Asks what the game itself never would. */
  private void digress(String position, List<String> legal) {
    if (dice.percent(legal.isEmpty() ? 80 : 30)) {
      waiting.add(game.then(illegalMove(position, legal)).request());
    }
    if (variant.equals("trap") && dice.percent(12)) {
      waiting.add(dice.percent(75) ? game.as("odds", 0).request() : TrapTerrain.setup(dice));
    }
    Question here = Question.play(variant, position, List.of());
    if (dice.percent(5)) {
      int depth = dice.roll(0, legal.size() > MOST_PERFT_MOVES ? 1 : 2);
      waiting.add(here.as("perft", depth).request());
    }
    if (dice.percent(game.moves().isEmpty() ? 80 : 10)) {
      waiting.add(here.from(terrain.misspell(position, dice)).request());
    }
  }

  /** The reference says whether the move is illegal after all. */
  private String illegalMove(String position, List<String> legal) {
    if (legal.isEmpty() || dice.percent(50)) {
      return terrain.temptation(position, dice);
    }
    // Getting the choice of remnant or of promotion wrong is the likeliest slip.
    List<String> choices = legal.stream().filter(move -> move.matches(".*/..|....[qrbn]")).toList();
    String move = dice.pick(choices.isEmpty() || dice.percent(30) ? legal : choices);
    String route = move.replaceFirst("/..$|(?<=^....)[qrbn]$", "");
    if (variant.equals("trap")) {
      return route + dice.pick(List.of("", "q", "k"));
    }
    String target = route.substring(route.length() - 2);
    return route + dice.pick(List.of("", "/" + target, "/" + Grid.name(dice.square())));
  }

  private Question newGame() {
    games++;
    boolean whole = !hello.has("positions") || dice.percent(2);
    length =
        whole ? dice.roll(10, hello.has("positions") ? 40 : LONGEST_GAME) : dice.pick(SHORT_GAMES);
    retraceFrom = Integer.MAX_VALUE;
    if (variant.equals("trap") && dice.percent(whole ? 30 : 5)) {
      retraceFrom = whole ? dice.roll(0, length) : dice.roll(0, 2);
      length = retraceFrom + 22;
    }
    return Question.play(variant, whole ? terrain.opening(dice) : playablePosition(), List.of());
  }

  /** Returns a valid sketch. Some are of games that have ended already. */
  private String playablePosition() {
    while (true) {
      String sketch = terrain.sketch(dice);
      ObjectNode read = Question.play(variant, sketch, List.of()).played();
      if (read.has("position") && (read.path("outcome").isNull() || dice.percent(50))) {
        // The written form would hide an en passant square that allows no capture.
        return sketch;
      }
    }
  }
}
