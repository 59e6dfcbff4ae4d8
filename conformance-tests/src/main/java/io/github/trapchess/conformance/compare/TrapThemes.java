package io.github.trapchess.conformance.compare;

import io.github.trapchess.api.Square;
import java.util.Collections;
import java.util.List;

/** Sketches Trap chess positions, each a move or two away from a rule that games seldom reach. */
final class TrapThemes {
  private static final String ANY = "QRRBBNNPPPPqrrbbnnpppp";
  private static final List<Integer> CLOCKS =
      List.of(97, 98, 99, 100, 147, 148, 149, 150, 999_999_999);

  private final TrapSketch sketch = new TrapSketch();
  private final Dice dice;

  private TrapThemes(Dice dice) {
    this.dice = dice;
  }

  static String draw(Dice dice) {
    TrapThemes themes = new TrapThemes(dice);
    themes.sketch.hits = dice.pick(List.of("0/0", "0/0", "1/0", "0/1", "1/1"));
    dice.<Runnable>pick(
            List.of(
                themes::castling,
                themes::castling,
                themes::castling,
                themes::enPassant,
                themes::enPassant,
                themes::promotion,
                themes::shieldedKing,
                themes::shieldedKing,
                themes::corneredKing,
                themes::enPassant,
                themes::checks,
                themes::bareEnding,
                themes::bareEnding,
                themes::corneredKing,
                themes::melee))
        .run();
    return themes.finish();
  }

  private void castling() {
    sketch.put('K', Square.E1.index());
    sketch.put('k', Square.E8.index());
    for (int corner : List.of(0, 7, 56, 63)) {
      sketch.put(corner < 8 ? 'R' : 'r', dice.percent(90) ? corner : dice.square());
    }
    sketch.castling = dice.pick(List.of("KQkq", "KQkq", "KQkq", "Kq", "Qk", "KQ"));
    // Where the kings and the rooks land.
    for (int square : List.of(2, 3, 5, 6, 58, 59, 61, 62)) {
      repeat(0, 2, () -> sketch.trap(square));
    }
    repeat(
        0, 1, () -> sketch.put(dice.pick("Nnp"), dice.pick(List.of(1, 1, 2, 3, 5, 6, 9, 12, 14))));
    // A bishop that may take a rook at home.
    if (dice.percent(30)) {
      sketch.put('B', dice.percent(50) ? 63 - 9 * dice.roll(1, 6) : 56 - 7 * dice.roll(1, 6));
    }
    scatter(ANY, 0, 3);
  }

  /** White may take a pawn en passant, or may step past one of Black's. */
  private void enPassant() {
    boolean stepped = dice.percent(50);
    int pawn = dice.roll(0, 7) + (stepped ? 32 : 24);
    int passed = pawn + (stepped ? 8 : -8);
    int home = 2 * passed - pawn;
    sketch.put(stepped ? 'p' : 'P', stepped ? pawn : home);
    repeat(
        1, 2, () -> sketch.put(stepped ? 'P' : 'p', Grid.step(pawn, dice.pick(List.of(-1, 1)), 0)));
    char king = stepped ? 'K' : 'k';
    if (dice.percent(50)) {
      // The capture empties two squares, either of which may have shielded the king.
      int shield = Grid.step(pawn, dice.roll(-1, 1), 0);
      int direction = dice.percent(50) ? dice.pick(List.of(1, 3)) : dice.roll(0, 7);
      pin(shield, direction, king, stepped ? 'q' : 'Q');
    } else if (dice.percent(40)) {
      // The pawn gives check, and may be taken for it.
      sketch.put(king, Grid.step(pawn, dice.pick(List.of(-1, 1)), stepped ? -1 : 1));
    }
    scatter(ANY, 0, 4);
    placeKings();
    sketch.board[passed] = TrapSketch.EMPTY;
    sketch.board[stepped ? home : pawn] = TrapSketch.EMPTY;
    sketch.enPassant = stepped ? Grid.name(passed) : "-";
    repeat(0, 2, () -> sketch.trap(dice.percent(stepped ? 50 : 25) ? passed : pawn));
  }

  private void promotion() {
    repeat(1, 3, () -> sketch.put('P', dice.roll(48, 55)));
    repeat(0, 2, () -> sketch.put('p', dice.roll(8, 15)));
    repeat(0, 3, () -> sketch.put(dice.pick("rnbq"), dice.roll(56, 63)));
    repeat(0, 6, () -> sketch.trap(dice.roll(56, 63)));
    scatter(ANY, 0, 3);
  }

  /** A piece may move along its pin, or block a check, and be removed where it lands. */
  private void shieldedKing() {
    int shield = dice.square();
    int direction = dice.roll(0, 7);
    pin(shield, direction, 'K', dice.pick("qqrb"));
    sketch.put(dice.pick("QRBNP"), dice.percent(60) ? shield : dice.square());
    repeat(1, 5, () -> sketch.trap(Grid.along(shield, direction, dice.roll(-3, 3))));
    scatter(ANY, 0, 5);
  }

  private void bareEnding() {
    sketch.put('K', dice.square());
    scatter(dice.pick(List.of("BbNn", "Nn", "Bb", "BbNnRrPp")), 1, 3);
    if (dice.percent(30)) {
      sketch.put(dice.pick("bnp"), near(sketch.find('K'), 1));
    }
    if (dice.percent(35)) {
      sketch.trap(near(sketch.find('K'), 1));
    }
  }

  /** One check or two, with pieces at hand to block or take; or the same for the other king. */
  private void checks() {
    int king = dice.square();
    boolean toMove = dice.percent(70);
    sketch.put(toMove ? 'K' : 'k', king);
    repeat(
        1,
        3,
        () -> sketch.put(toMove ? 'q' : 'Q', Grid.along(king, dice.roll(0, 7), dice.roll(1, 4))));
    repeat(0, 2, () -> sketch.put(dice.pick(toMove ? "np" : "NP"), near(king, 2)));
    scatter("QRBNP", 1, 5);
    repeat(0, 6, () -> sketch.trap(near(king, 2)));
    if (!toMove) {
      sketch.hits = "0/" + dice.roll(1, 2);
    }
  }

  private void corneredKing() {
    int corner = dice.pick(List.of(0, 7, 56, 63, 60));
    sketch.put('k', corner);
    repeat(2, 6, () -> sketch.put(dice.pick("QQRRBNPp"), near(corner, 3)));
    repeat(0, 5, () -> sketch.trap(near(corner, 2)));
  }

  private void melee() {
    scatter(ANY, 4, 24);
    repeat(0, 30, () -> sketch.trap(dice.square()));
  }

  private void pin(int shield, int direction, char king, char attacker) {
    sketch.put(king, Grid.along(shield, direction, -dice.roll(1, 3)));
    sketch.put(attacker, Grid.along(shield, direction, dice.roll(1, 3)));
  }

  private void placeKings() {
    for (char king : "Kk".toCharArray()) {
      if (sketch.find(king) < 0) {
        sketch.put(king, dice.square());
      }
    }
  }

  private String finish() {
    // A king must not land on the squares that a pawn has just left and passed.
    if (sketch.enPassant.equals("-")) {
      placeKings();
    }
    for (char king : "Kk".toCharArray()) {
      if (!sketch.traps.isEmpty() && dice.percent(30)) {
        repeat(1, 4, () -> sketch.trap(near(sketch.find(king), 1)));
      }
    }
    if (!sketch.traps.isEmpty() && dice.percent(40)) {
      sketch.trap(dice.pick(sketch.traps));
    }
    if (sketch.enPassant.equals("-")) {
      sketch.clock = Integer.toString(dice.percent(25) ? dice.pick(CLOCKS) : dice.roll(0, 20));
    }
    sketch.number = String.valueOf(dice.percent(3) ? 999_999_999 : dice.roll(80, 120));

    if (dice.percent(50)) {
      sketch.swapColours();
    }
    Collections.sort(sketch.traps);
    return sketch.toString();
  }

  private int near(int square, int reach) {
    return Grid.step(square, dice.roll(-reach, reach), dice.roll(-reach, reach));
  }

  private void scatter(String pieces, int least, int most) {
    repeat(least, most, () -> sketch.put(dice.pick(pieces), dice.square()));
  }

  private void repeat(int least, int most, Runnable action) {
    for (int left = dice.roll(least, most); left > 0; left--) {
      action.run();
    }
  }
}
