package io.github.trapchess.conformance.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.trapchess.conformance.protocol.CannotRunException;
import io.github.trapchess.conformance.protocol.Printable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * A process and all that it starts. When a process dies its children stop being descendants, so
 * they are noted while it lives. On Linux the family also gets a session of its own, which marks
 * even a child that was orphaned at once.
 */
final class ProcessFamily {
  private static final long WATCH_NANOS = Duration.ofMillis(200).toNanos();
  private static final int KILL_ROUNDS = 100;
  private static final Optional<Path> SETSID =
      Files.exists(Path.of("/proc/self/stat")) ? find("setsid") : Optional.empty();

  private final Process root;
  private final Set<ProcessHandle> members = ConcurrentHashMap.newKeySet();
  private long nextLook = System.nanoTime();

  private ProcessFamily(Process root) {
    this.root = root;
  }

  static ProcessFamily start(List<String> command) {
    List<String> words = new ArrayList<>(command);
    // A command that cannot be found is started bare, so that the error is about it.
    if (SETSID.isPresent() && find(command.get(0)).isPresent()) {
      words.add(0, SETSID.get().toString());
    }
    try {
      return new ProcessFamily(new ProcessBuilder(words).start());
    } catch (IOException e) {
      String cause = String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage());
      throw new CannotRunException(
          "cannot start "
              + Printable.line(command.get(0))
              + ": "
              + Printable.line(cause.replaceFirst("^error=\\d+, ", "")),
          e);
    }
  }

  Process root() {
    return root;
  }

  /** Notes the descendants, unless that was done a moment ago: it reads the process table. */
  void watch() {
    if (System.nanoTime() - nextLook >= 0) {
      remember();
      nextLook = System.nanoTime() + WATCH_NANOS;
    }
  }

  void remember() {
    members.removeIf(member -> !member.isAlive());
    if (root.isAlive()) {
      root.descendants().forEach(members::add);
    }
  }

  void kill() {
    remember();
    List.copyOf(members).forEach(member -> member.descendants().forEach(members::add));
    // Process.destroy would also close the input, and so wait for a write that is blocked.
    root.toHandle().destroyForcibly();
    members.forEach(ProcessHandle::destroyForcibly);
    // A member may start another between the look and the blow.
    for (int round = 0; SETSID.isPresent() && round < KILL_ROUNDS; round++) {
      List<ProcessHandle> left = ProcessHandle.allProcesses().filter(this::runsInSession).toList();
      if (left.isEmpty()) {
        return;
      }
      left.forEach(ProcessHandle::destroyForcibly);
    }
  }

  private boolean runsInSession(ProcessHandle process) {
    try {
      String stat = Files.readString(Path.of("/proc/" + process.pid() + "/stat"), ISO_8859_1);
      // After the name come the state, the parent, the group and the session.
      String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", 5);
      return fields.length == 5 && !fields[0].equals("Z") && fields[3].equals("" + root.pid());
    } catch (IOException | IndexOutOfBoundsException gone) {
      return false;
    }
  }

  private static Optional<Path> find(String name) {
    String folders = name.contains("/") ? "" : System.getenv().getOrDefault("PATH", "");
    try {
      return Stream.of(folders.split(File.pathSeparator, -1))
          .map(folder -> Path.of(folder).resolve(name))
          .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
          .findFirst();
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }
}
