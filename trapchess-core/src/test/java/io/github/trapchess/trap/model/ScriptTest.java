package io.github.trapchess.trap.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** The properties are only as good as the games that they are given. */
class ScriptTest {
  @Test
  void fewHundredRandomGamesReachTheRareRules() {
    Random random = new Random(1);
    Set<String> seen = new HashSet<>();
    for (int games = 0; games < 400; games++) {
      Script script = Script.draw(random);
      History history = new History(script.start());
      for (String move : script.moves()) {
        List<String> events = history.play(move);
        seen.add(
            events.stream().map(event -> event.split(" ")[0]).collect(Collectors.joining(" ")));
        boolean captures = events.size() > 1 && events.get(1).startsWith("captured");
        if (captures && !events.get(1).endsWith(move.substring(2, 4))) {
          seen.add(events.size() == 2 ? "en passant" : "en passant onto a trap");
        }
        seen.addAll(history.claims());
      }
      seen.add(history.outcome().replaceFirst("\\w+ ", ""));
    }
    assertThat(seen)
        .contains(
            "moved moved trap-hit trap-removed",
            "moved captured promoted trap-removed",
            "moved captured trap-hit",
            "en passant",
            "en passant onto a trap",
            "king-trapped",
            "king-exposed",
            "checkmate",
            "stalemate",
            "insufficient-material",
            "seventy-five-moves",
            "fivefold-repetition",
            "fifty-moves",
            "threefold-repetition");
  }
}
