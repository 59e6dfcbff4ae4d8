package io.github.trapchess.bots;

/**
 * The statistics of a match. The interval holds each true share that a score test would not reject.
 * Unlike the usual mean and standard error, it keeps a width when all games end alike.
 */
final class Elo {
  /** The normal quantile for 95%, on both sides. */
  private static final double Z = 1.959964;

  private Elo() {}

  static double of(double share) {
    return 400 * StrictMath.log10(share / (1 - share));
  }

  static String text(double elo) {
    if (Double.isInfinite(elo)) {
      return elo > 0 ? "+inf" : "-inf";
    }
    return (Math.round(elo) > 0 ? "+" : "") + Math.round(elo);
  }

  /** Returns the end of the interval of shares that lies toward an extreme, which is 0 or 1. */
  static double bound(Score score, double extreme) {
    if (score.games() == 0) {
      return extreme;
    }
    double inside = score.share();
    double outside = extreme;
    for (int i = 0; i < 60; i++) {
      double middle = (inside + outside) / 2;
      double error = score.share() - middle;
      if (score.games() * error * error <= Z * Z * variance(score, middle)) {
        inside = middle;
      } else {
        outside = middle;
      }
    }
    return inside;
  }

  /** Returns the variance of a game's points at a true share, with its likeliest rate of draws. */
  private static double variance(Score score, double share) {
    double games = score.games();
    double half = score.draws() + score.wins() * (1 - share) + score.losses() * share;
    double product = 4.0 * score.draws() * share * (1 - share);
    // The likelihood peaks at the smaller root of games * x^2 - 2 * half * x + product.
    double drawRate = (half - Math.sqrt(Math.max(0, half * half - games * product))) / games;
    return share * (1 - share) - drawRate / 4;
  }
}
