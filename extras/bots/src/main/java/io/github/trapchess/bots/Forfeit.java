package io.github.trapchess.bots;

import io.github.trapchess.api.Outcome;
import io.github.trapchess.api.Reason;
import io.github.trapchess.api.Side;

/** A bot has lost its game by a fault. The message says what it did. */
final class Forfeit extends Exception {
  static final Reason BOT_ERROR = new Reason("bot-error");
  static final Reason ILLEGAL_LAYOUT = new Reason("illegal-layout");
  static final Reason ILLEGAL_MOVE = new Reason("illegal-move");
  static final Reason ILLEGAL_CLAIM = new Reason("illegal-claim");

  private static final long serialVersionUID = 1;

  final transient Outcome outcome;

  Forfeit(Side loser, Reason reason, String cause) {
    super(cause, null, false, false);
    this.outcome = Outcome.win(loser.opponent(), reason);
  }
}
