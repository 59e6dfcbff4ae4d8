package io.github.trapchess.formats.picture;

/** One thing drawn. The markup never holds text that a user gave. */
record Mark(Layer layer, String markup) {}
