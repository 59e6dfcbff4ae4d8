/** What Trap chess and Trail Chess share: values, exceptions and the interfaces of a game. */
module io.github.trapchess.api {
  requires static org.jspecify;

  exports io.github.trapchess.api;
  exports io.github.trapchess.referee to
      io.github.trapchess.trap,
      io.github.trapchess.trail;
}
