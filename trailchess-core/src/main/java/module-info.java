/** The rules of Trail Chess, the game by Boris Lykah. */
module io.github.trapchess.trail {
  requires static org.jspecify;
  requires transitive io.github.trapchess.api;

  exports io.github.trapchess.trail;
}
