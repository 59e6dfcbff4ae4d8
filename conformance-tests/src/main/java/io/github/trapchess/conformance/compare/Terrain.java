package io.github.trapchess.conformance.compare;

import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** What the search needs to know about a variant, beyond the reference's answers. */
interface Terrain {
  static Terrain of(String variant) {
    return variant.equals("trap") ? new TrapTerrain() : new TrailTerrain();
  }

  /** Returns the opening position in its written form. */
  String opening(Dice dice);

  /** Returns a position in which something rare is near. It may be invalid, and is then dropped. */
  String sketch(Dice dice);

  /** Returns another text for a position: one that must be read leniently, or be refused. */
  String misspell(String position, Dice dice);

  /** Returns a move that looks right, and that the rules probably forbid. */
  String temptation(String position, Dice dice);

  /** Returns the positions that lack one thing of this one, the greater losses first. */
  List<String> simpler(String position);

  /** Returns a function that says in a few words what a legal move would do in a position. */
  Function<String, String> preview(String position, List<String> legal);

  /** Adds the rules that a move's events show to be at work. */
  void cite(List<String> events, Set<String> rules);
}
