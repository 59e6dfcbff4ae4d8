package io.github.trapchess.benchmarks;

import io.github.trapchess.trap.TrapState;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** A row of benchmark-positions.tsv: a position, and its perft at a depth. */
record Row(String group, String name, String position, int depth, long nodes) {
  static List<Row> all() {
    try (InputStream in = Row.class.getResourceAsStream("/benchmark-positions.tsv")) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .skip(1)
          .map(line -> line.split("\t", -1))
          .map(f -> new Row(f[0], f[1], f[2], Integer.parseInt(f[3]), Long.parseLong(f[4])))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<Row> of(String group) {
    return all().stream().filter(row -> row.group.equals(group)).toList();
  }

  static Row withId(String id) {
    return all().stream().filter(row -> row.id().equals(id)).findFirst().orElseThrow();
  }

  String id() {
    return group + "/" + name;
  }

  String fen() {
    return TrapState.parse(position).fen();
  }

  /** Returns a count of nodes, so that no wrong perft is ever timed. */
  long confirm(long counted) {
    if (counted != nodes) {
      throw new IllegalStateException(id() + " has " + nodes + " nodes, not " + counted);
    }
    return counted;
  }
}
