package io.github.trapchess.api;

/**
 * Something that happened in a move. Events are immutable, and hold no secret. Only this library
 * implements it.
 *
 * <p>{@code toString()} gives one line that {@code TrapEvent.parseAny} or {@code
 * TrailEvent.parseAny} reads back as an equal event: the notation, then {@code vanished} and the
 * squares, if trail squares became free.
 */
public interface Event {
  /** {@return the event just as the rules write it, such as {@code captured p d5}} */
  String notation();
}
