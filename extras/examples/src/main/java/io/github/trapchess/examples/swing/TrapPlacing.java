package io.github.trapchess.examples.swing;

import io.github.trapchess.api.Side;
import io.github.trapchess.api.Square;
import io.github.trapchess.trap.TrapLayout;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** One person's layout in the making. The game hears of it only when it is complete. */
final class TrapPlacing {
  private final Side side;
  private final int count;
  private final Consumer<TrapLayout> onDone;
  private final List<Square> draft = new ArrayList<>();
  private boolean handingOver;

  /** With a hand-over the board stays covered until this player says that the other looks away. */
  TrapPlacing(Side side, int count, boolean handOver, Consumer<TrapLayout> onDone) {
    this.side = side;
    this.count = count;
    this.handingOver = handOver;
    this.onDone = onDone;
  }

  void add(Square square, Consumer<String> refuse) {
    if (handingOver) {
      return;
    }
    if (!TrapLayout.canPlace(side, square)) {
      refuse.accept("Your traps go in your own half, which is marked.");
    } else if (draft.size() == count) {
      refuse.accept("All your traps are placed. Right-click one to take it back.");
    } else {
      draft.add(square);
    }
  }

  void remove(Square square) {
    draft.remove(square);
  }

  void removeLast() {
    draft.remove(draft.size() - 1);
  }

  boolean isEmpty() {
    return draft.isEmpty();
  }

  void show(Scene scene) {
    if (handingOver) {
      scene.curtain = side.opponent() + ", please look away";
      scene.say("Hand the mouse to " + side, side + " is about to place traps in secret.");
      scene.answers.add(new Scene.Answer(side + " is ready", () -> handingOver = false));
      return;
    }
    for (Square square : Square.values()) {
      if (TrapLayout.canPlace(side, square)) {
        scene.mark(Mark.AVAILABLE, square);
      }
    }
    scene.traps.addAll(draft);
    String headline = side + "'s traps: " + draft.size() + " of " + count;
    if (draft.size() < count) {
      scene.say(
          headline, "Click a marked square, and again for a stack. Right-click takes one back.");
      scene.answers.add(new Scene.Answer("Place the rest at random", this::fill));
    } else {
      scene.say(headline, "Remember them: you will not see them again before the end.");
      scene.answers.add(
          new Scene.Answer("Hide my traps", () -> onDone.accept(TrapLayout.of(side, draft))));
    }
  }

  private void fill() {
    draft.addAll(TrapLayout.random(side, count - draft.size(), new SecureRandom()).reveal());
  }
}
