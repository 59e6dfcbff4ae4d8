package io.github.trapchess.bots;

import io.github.trapchess.api.Budget;
import io.github.trapchess.api.Side;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.Random;

/** What all games of a match share, and what follows from it for each. */
record Terms(long seed, Budget budget, Duration grace) {
  /** The time for a node at the slowest pace that is not an overrun. */
  private static final double SECONDS_PER_NODE = 1e-4;

  /** Where no budget of time applies, a bot gets this many times the grace. */
  private static final int UNTIMED_GRACES = 5;

  static Side firstBotSide(int game) {
    return game % 2 == 1 ? Side.WHITE : Side.BLACK;
  }

  /** Returns a player's source. Its seed is a hash, so that it tells nothing of any other. */
  Random random(int game, Side side) {
    ByteBuffer player = ByteBuffer.allocate(16);
    player.putLong(seed).putInt(game).putInt(side == Side.WHITE ? 0 : 1);
    try {
      byte[] hash = MessageDigest.getInstance("SHA-256").digest(player.array());
      return new Random(ByteBuffer.wrap(hash).getLong());
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JVM has SHA-256", e);
    }
  }

  double secondsToStart() {
    return UNTIMED_GRACES * seconds(grace);
  }

  double secondsToDecide() {
    return budget
        .time()
        .map(time -> seconds(time) + seconds(grace))
        .orElseGet(() -> secondsToStart() + budget.nodes().orElse(0) * SECONDS_PER_NODE);
  }

  private static double seconds(Duration time) {
    return time.toSeconds() + time.toNanosPart() / 1e9;
  }
}
