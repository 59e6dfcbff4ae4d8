/** The commands of {@code trapchess.jar}. This module exports nothing. */
module io.github.trapchess.cli {
  requires static org.jspecify;
  requires com.fasterxml.jackson.databind;
  requires info.picocli;
  requires io.github.trapchess.bots;
  requires io.github.trapchess.formats;

  opens io.github.trapchess.cli to
      info.picocli;
}
