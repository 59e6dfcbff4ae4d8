package io.github.trapchess.conformance.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.trapchess.conformance.protocol.BadLineException;
import io.github.trapchess.conformance.protocol.CannotRunException;
import io.github.trapchess.conformance.protocol.Line;
import io.github.trapchess.conformance.protocol.LineReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One life of the program under test. Each of its three streams has a thread, since any of them may
 * block for ever.
 */
final class Child {
  private static final long POLL_MILLIS = 50;
  private static final long GRACE_MILLIS = 1000;

  /** A line and what came in the same breath; without a line, the end of the output. */
  private record Output(@Nullable Line line, Optional<Line> surplus) {}

  private final ProcessFamily family;
  private final Process process;
  private final BlockingQueue<Optional<String>> requests = new LinkedBlockingQueue<>();
  private final BlockingQueue<Output> outputs = new ArrayBlockingQueue<>(1);
  private final ErrorTail errors = new ErrorTail();
  private final Thread writer = new Thread(this::write, "program input");
  private final Thread reader = new Thread(this::read, "program output");
  private final Thread errorReader;

  private Child(ProcessFamily family) {
    this.family = family;
    process = family.root();
    errorReader = new Thread(() -> errors.drain(process.getErrorStream()), "program errors");
  }

  static Child start(List<String> command) {
    Child child = new Child(ProcessFamily.start(command));
    for (Thread thread : List.of(child.writer, child.reader, child.errorReader)) {
      thread.setDaemon(true);
      thread.start();
    }
    return child;
  }

  String exchange(String request, Duration timeout) throws Misbehaviour {
    requests.add(Optional.of(request));
    try {
      Output output = await(timeout);
      family.watch();
      Line line = output.line();
      if (line == null) {
        throw ended();
      }
      return text(line, output.surplus());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CannotRunException("interrupted", e);
    }
  }

  /** Closes the program's input, and waits a moment for it to exit as the protocol says. */
  void endInput() {
    family.remember();
    requests.add(Optional.empty());
    try {
      process.waitFor(GRACE_MILLIS, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Ends the program and all that it started, and returns its last lines of standard error. */
  List<String> kill() {
    family.kill();
    writer.interrupt();
    reader.interrupt();
    try {
      process.waitFor(GRACE_MILLIS, TimeUnit.MILLISECONDS);
      errorReader.join(GRACE_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return errors.lines();
  }

  private static String text(Line line, Optional<Line> surplus) throws Misbehaviour {
    String text;
    try {
      text = line.text();
    } catch (BadLineException e) {
      throw Misbehaviour.wrote(e, line.excerpt());
    }
    if (surplus.isPresent()) {
      throw new Misbehaviour(
          "the program wrote more than one line: "
              + line.excerpt()
              + ", then "
              + surplus.get().excerpt());
    }
    return text;
  }

  private Output await(Duration timeout) throws InterruptedException, Misbehaviour {
    long deadline = System.nanoTime() + timeout.toNanos();
    while (true) {
      // A process that the program started may hold the output open after the program has gone.
      boolean gone = !process.isAlive();
      Output output = outputs.poll(gone ? 5 * POLL_MILLIS : POLL_MILLIS, TimeUnit.MILLISECONDS);
      if (output != null) {
        return output;
      } else if (gone) {
        throw ended();
      } else if (System.nanoTime() - deadline > 0) {
        String seconds =
            BigDecimal.valueOf(timeout.toMillis(), 3).stripTrailingZeros().toPlainString();
        throw new Misbehaviour(
            "the program timed out: no answer within "
                + seconds
                + " s (does it end the line and flush?)");
      }
      family.watch();
    }
  }

  private Misbehaviour ended() throws InterruptedException {
    return new Misbehaviour(
        process.waitFor(GRACE_MILLIS, TimeUnit.MILLISECONDS)
            ? "the program exited with status " + process.exitValue()
            : "the program closed its standard output");
  }

  private void write() {
    try (OutputStream input = process.getOutputStream()) {
      for (Optional<String> next = requests.take(); next.isPresent(); next = requests.take()) {
        input.write((next.get() + "\n").getBytes(UTF_8));
        input.flush();
      }
    } catch (IOException | InterruptedException ignored) {
      // Whoever waits for the answer learns of it as an exit or as silence.
    }
  }

  /** A method of its own, so that no line stays in memory while this thread waits for the next. */
  private boolean passOn(LineReader lines) throws IOException, InterruptedException {
    Line line = lines.next();
    outputs.put(new Output(line, lines.surplus()));
    return line != null;
  }

  private void read() {
    try (InputStream output = process.getInputStream()) {
      LineReader lines = new LineReader(output, LineReader.MAX_ANSWER);
      boolean more = true;
      while (more) {
        more = passOn(lines);
      }
    } catch (IOException | InterruptedException ignored) {
      // As for the input.
    }
  }
}
