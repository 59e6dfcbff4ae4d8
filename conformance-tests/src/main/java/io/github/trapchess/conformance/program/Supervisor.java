package io.github.trapchess.conformance.program;

import io.github.trapchess.conformance.protocol.CannotRunException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a command as the program under test, and leaves no process behind, even after Ctrl-C. */
public final class Supervisor implements Program, AutoCloseable {
  /** A tight limit for answers should not fail a program whose runtime is slow to start. */
  private static final Duration LEAST_TIME_TO_GREET = Duration.ofSeconds(5);

  private final List<String> command;
  private final Duration timeout;
  private final Thread hook = new Thread(this::abandon, "end the program under test");
  private @Nullable Child child;
  private boolean closed;

  /** Prepares to run a command, which has {@code timeout} for each answer. */
  public Supervisor(List<String> command, Duration timeout) {
    this.command = List.copyOf(command);
    this.timeout = timeout;
    Runtime.getRuntime().addShutdownHook(hook);
  }

  @Override
  public String exchange(String request) throws Misbehaviour {
    boolean slowStart = !isRunning() && timeout.compareTo(LEAST_TIME_TO_GREET) < 0;
    try {
      return running().exchange(request, slowStart ? LEAST_TIME_TO_GREET : timeout);
    } catch (Misbehaviour e) {
      // After Ctrl-C it was we who ended the program.
      checkOpen();
      throw e;
    }
  }

  @Override
  public synchronized List<String> stop() {
    List<String> errors = child == null ? List.of() : child.kill();
    child = null;
    return errors;
  }

  /** Gives the program the end of its input and a moment to exit, then ends what is left. */
  @Override
  public synchronized void close() {
    if (closed) {
      return;
    }
    if (child != null) {
      child.endInput();
    }
    abandon();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException ignored) {
      // The hook is about to run, and will find nothing to do.
    }
  }

  private synchronized void abandon() {
    closed = true;
    stop();
  }

  private synchronized boolean isRunning() {
    return child != null;
  }

  private synchronized Child running() {
    checkOpen();
    if (child == null) {
      child = Child.start(command);
    }
    return child;
  }

  private synchronized void checkOpen() {
    if (closed) {
      throw new CannotRunException("interrupted");
    }
  }
}
