module consumer {
  requires io.github.trapchess.trail;
  requires io.github.trapchess.trap;
}
