package io.github.trapchess.benchmarks;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Perft of one position with a Stockfish process, which is started before the timing. */
@State(Scope.Thread)
public class StockfishPerft {
  private static final String TOTAL = "Nodes searched: ";

  @Param("chess/start")
  String id;

  @Param("stockfish")
  String program;

  private Row row;
  private Process process;
  private BufferedReader answers;
  private Writer commands;

  /** Starts the program, and sets up the position. */
  @Setup
  public void start() throws IOException {
    row = Row.withId(id);
    process = new ProcessBuilder(program).redirectErrorStream(true).start();
    answers = process.inputReader(StandardCharsets.UTF_8);
    commands = process.outputWriter(StandardCharsets.UTF_8);
    ask("position fen " + row.fen() + "\nisready", "readyok");
  }

  /** Counts the nodes. */
  @Benchmark
  public void run(Work work) throws IOException {
    work.done += row.confirm(Long.parseLong(ask("go perft " + row.depth(), TOTAL)));
  }

  /** Ends the program. */
  @TearDown
  public void stop() {
    process.destroy();
  }

  /** Returns the rest of the first line of the answer that has a prefix. */
  private String ask(String command, String prefix) throws IOException {
    commands.write(command + "\n");
    commands.flush();
    for (String line = answers.readLine(); line != null; line = answers.readLine()) {
      if (line.startsWith(prefix)) {
        return line.substring(prefix.length());
      }
    }
    throw new IOException(program + " ended without the answer " + prefix);
  }
}
