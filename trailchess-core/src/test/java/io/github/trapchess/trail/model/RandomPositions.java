package io.github.trapchess.trail.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Valid positions, reachable or not: winding trails, crowded boards and mostly small racks. */
public final class RandomPositions {
  private static final String ALL_MEN = "QRRBBNNPPPPPPPPqrrbbnnpppppppp";

  private RandomPositions() {}

  public static Position draw(Random random) {
    if (random.nextInt(60) == 0) {
      return new Position(List.of(), true, ALL_MEN);
    }
    List<Character> letters = new ArrayList<>(ALL_MEN.chars().mapToObj(c -> (char) c).toList());
    Collections.shuffle(letters, random);
    int onBoard = new int[] {2, 3, 4, 6, 8, 12, 20, 30}[random.nextInt(8)];
    int longest = onBoard > 8 ? 2 + random.nextInt(4) : 4 + random.nextInt(160 / onBoard);
    int promotionOdds = random.nextBoolean() ? 2 : 8;
    Set<Cell> held = new HashSet<>();
    List<Man> men = new ArrayList<>();
    for (char letter : letters.subList(0, onBoard)) {
      boolean pawn = Character.toUpperCase(letter) == 'P';
      Man man = new Man(letter, List.of(Cell.ALL.get(random.nextInt(64))), Man.NO_COURSE);
      if (pawn && random.nextInt(promotionOdds) == 0) {
        man = new Man(man.white() ? 'Q' : 'q', man.trail(), Man.NO_COURSE);
      } else if (pawn) {
        man = new Man(letter, man.trail(), "nesw".charAt(random.nextInt(4)));
      }
      man = held.contains(man.head()) ? man : grown(man, 2 + random.nextInt(longest), held, random);
      if (man.trail().size() > 1) {
        held.addAll(man.trail());
        men.add(man);
      }
    }
    int inRacks = Math.min(30 - onBoard, new int[] {0, 0, 0, 1, 2, 4}[random.nextInt(6)]);
    StringBuilder racks = new StringBuilder();
    letters.subList(onBoard, onBoard + inRacks).forEach(racks::append);
    return new Position(men, random.nextBoolean(), racks.toString());
  }

  private static Man grown(Man seed, int length, Set<Cell> held, Random random) {
    Man man = seed;
    while (man.trail().size() < length) {
      List<Cell> steps = new ArrayList<>();
      for (Cell cell : Cell.ALL) {
        boolean promotes = man.kind() == 'P' && cell.progress(man.course()) == 7;
        if (man.mayStep(man.head(), cell)
            && !promotes
            && !held.contains(cell)
            && !man.trail().contains(cell)) {
          steps.add(cell);
        }
      }
      if (steps.isEmpty()) {
        break;
      }
      man = man.extended(List.of(steps.get(random.nextInt(steps.size()))));
    }
    return man;
  }
}
