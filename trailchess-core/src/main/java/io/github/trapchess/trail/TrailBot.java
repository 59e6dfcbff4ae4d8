package io.github.trapchess.trail;

import io.github.trapchess.api.Bot;

/** A bot for Trail Chess. It plays whole moves, with their choice of remnant. */
@FunctionalInterface
public interface TrailBot extends Bot<TrailView, TrailMove> {}
