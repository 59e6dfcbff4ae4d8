/** Records and pictures of Trap chess and Trail Chess: PGN, SVG diagrams and HTML replays. */
module io.github.trapchess.formats {
  requires static org.jspecify;
  requires transitive io.github.trapchess.trail;
  requires transitive io.github.trapchess.trap;

  exports io.github.trapchess.formats;
}
