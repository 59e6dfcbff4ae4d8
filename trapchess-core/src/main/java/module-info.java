/** The rules of Trap chess: chess with hidden traps. */
module io.github.trapchess.trap {
  requires static org.jspecify;
  requires transitive io.github.trapchess.api;

  exports io.github.trapchess.trap;
}
