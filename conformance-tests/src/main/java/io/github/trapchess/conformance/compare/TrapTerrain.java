package io.github.trapchess.conformance.compare;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.trapchess.api.Step;
import io.github.trapchess.conformance.protocol.Json;
import io.github.trapchess.trap.TrapMove;
import io.github.trapchess.trap.TrapState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Trap chess, as the search sees it. */
final class TrapTerrain implements Terrain {
  private static final String OPENING =
      "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 - 0/0";

  /** Returns a {@code setup} request, which is wrong in one way about as often as not. */
  static ObjectNode setup(Dice dice) {
    ObjectNode request = Json.object().put("op", "setup").put("variant", "trap");
    ArrayNode counts = request.arrayNode();
    boolean agreed = dice.percent(70);
    for (int half = 0; half < 2; half++) {
      int count = agreed ? dice.pick(List.of(0, 1, 1, 2, 2, 3, 4, 32, 33)) : 3;
      counts.add(count);
      ArrayNode squares = request.putArray(half == 0 ? "white" : "black");
      for (int left = count + (dice.percent(15) ? dice.roll(-1, 1) : 0); left > 0; left--) {
        int square = dice.percent(95) ? 32 * half + dice.roll(0, 31) : dice.roll(24, 39);
        squares.add(Grid.name(square));
      }
    }
    return agreed ? request.set("counts", counts) : request;
  }

  @Override
  public String opening(Dice dice) {
    TrapSketch sketch = TrapSketch.of(OPENING);
    for (int left = dice.pick(List.of(0, 3, 3, 6, 12)); left > 0; left--) {
      sketch.trap(dice.percent(30) ? dice.roll(2, 6) : dice.roll(0, 31));
      sketch.trap(dice.percent(30) ? dice.roll(58, 62) : dice.roll(32, 63));
    }
    Collections.sort(sketch.traps);
    return sketch.toString();
  }

  @Override
  public String sketch(Dice dice) {
    return TrapThemes.draw(dice);
  }

  @Override
  public String misspell(String position, Dice dice) {
    TrapSketch sketch = TrapSketch.of(position);
    sketch.enPassant = "-";
    int king = sketch.find('K');
    switch (dice.roll(0, 10)) {
      case 0 -> Collections.reverse(sketch.traps);
      case 1 -> sketch.castling = dice.pick(List.of("KQkq", "qkQK", "KKq"));
      case 2 -> sketch.enPassant = Grid.name(dice.roll(0, 7) + dice.pick(List.of(0, 24, 32, 56)));
      case 3 -> sketch.number = dice.pick(List.of("0", "1000000000"));
      case 4 -> sketch.hits = dice.roll(0, 3) + "/" + dice.roll(0, 3);
      case 5 -> sketch.board[dice.roll(0, 7) + 56 * dice.roll(0, 1)] = dice.pick("Pp");
      case 6 -> sketch.board[dice.percent(50) ? king : dice.square()] = dice.pick("KkN");
      case 7 -> {
        sketch.board[sketch.find('k')] = TrapSketch.EMPTY;
        sketch.put('k', Grid.along(king, dice.roll(0, 7), 1));
      }
      case 8 -> {
        sketch.traps.clear();
        sketch.traps.addAll(Collections.nCopies(dice.roll(32, 33), dice.square()));
      }
      case 9 -> sketch.clock = "1000000000";
      default -> {
        return String.join(" ", List.of(position.split(" ", -1)).subList(0, dice.roll(3, 7)));
      }
    }
    return sketch.toString();
  }

  @Override
  public String temptation(String position, Dice dice) {
    TrapSketch sketch = TrapSketch.of(position);
    boolean white = sketch.side.equals("w");
    List<Integer> own =
        IntStream.range(0, 64)
            .filter(square -> (white ? "KQRBNP" : "kqrbnp").indexOf(sketch.board[square]) >= 0)
            .boxed()
            .toList();
    int from = dice.percent(30) ? sketch.find(white ? 'K' : 'k') : dice.pick(own);
    int to =
        switch (Character.toUpperCase(sketch.board[from])) {
          case 'P' -> Grid.step(from, dice.roll(-1, 1), dice.roll(1, 2) * (white ? 1 : -1));
          case 'K' -> Grid.step(from, dice.roll(-2, 2), dice.roll(-1, 1));
          case 'N' -> Grid.step(from, dice.roll(-2, 2), dice.roll(-2, 2));
          default -> Grid.along(from, dice.roll(0, 7), dice.roll(1, 5));
        };
    String promotion = dice.percent(15) ? String.valueOf(dice.pick("qnkp")) : "";
    return Grid.name(from) + Grid.name(to == Grid.OFF ? dice.square() : to) + promotion;
  }

  @Override
  public List<String> simpler(String position) {
    if (position.split(" ", -1).length != 8) {
      return List.of();
    }
    TrapSketch original = TrapSketch.of(position);
    List<Consumer<TrapSketch>> changes = new ArrayList<>();
    IntStream.range(0, 64)
        .filter(square -> "Kk.".indexOf(original.board[square]) < 0)
        .forEach(square -> changes.add(sketch -> sketch.board[square] = TrapSketch.EMPTY));
    changes.add(sketch -> sketch.traps.clear());
    IntStream.range(0, original.traps.size())
        .forEach(index -> changes.add(sketch -> sketch.traps.remove(index)));
    changes.add(sketch -> sketch.castling = "-");
    changes.add(sketch -> sketch.enPassant = "-");
    changes.add(sketch -> sketch.clock = "0");
    changes.add(sketch -> sketch.number = "1");
    changes.add(sketch -> sketch.hits = "0/0");
    List<String> positions = new ArrayList<>();
    for (Consumer<TrapSketch> change : changes) {
      TrapSketch sketch = TrapSketch.of(position);
      change.accept(sketch);
      positions.add(sketch.toString());
    }
    positions.removeIf(position::equals);
    return positions;
  }

  @Override
  public Function<String, String> preview(String position, List<String> legal) {
    TrapState state = TrapState.parse(position);
    String[] before = position.split(" ", -1);
    return move -> {
      Step<TrapState> step = state.play(TrapMove.parse(move));
      String[] after = step.state().revealNotation().split(" ", -1);
      return Steering.outline(step)
          + (move.startsWith(before[3], 2) ? " onto-en-passant" : "")
          + (move.matches("(.)2\\14|(.)7\\25") ? " double-step" : "")
          + (after[3].equals("-") ? "" : " allows-en-passant")
          + (after[2].equals(before[2]) ? "" : " loses-castling")
          + (after[6].equals("-") && !before[6].equals("-") ? " last-trap" : "");
    };
  }

  @Override
  public void cite(List<String> events, Set<String> rules) {
    String told = String.join(",", events);
    rules.add("P5");
    if (!told.contains("trap-")) {
      return;
    }
    rules.add("P7");
    Map.of(
            "trap-removed", List.of("P8"),
            "trap-hit", List.of("P9", "P12"),
            ",moved", List.of("P10", "P11"),
            "promoted", List.of("P13"),
            // A diagonal step whose capture is on the rank that it starts from.
            "[Pp] .(.) ..,captured . .\\1", List.of("P14"))
        .forEach(
            (sign, cited) -> {
              if (Pattern.compile(sign).matcher(told).find()) {
                rules.addAll(cited);
              }
            });
  }
}
