package io.github.trapchess.formats.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.trapchess.api.Side;
import io.github.trapchess.api.Square;
import io.github.trapchess.api.View;
import io.github.trapchess.formats.history.History;
import io.github.trapchess.formats.pgn.Transcript;
import io.github.trapchess.trap.TrapLayout;
import io.github.trapchess.trap.TrapView;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Fills in the page of a replay. */
public final class Page {
  private static final Pattern BLANK = Pattern.compile("\\$\\{(\\w+)\\}");
  private static final String TEMPLATE = Resources.read("replay.html");
  private static final String STYLE = Resources.read("replay.css");
  private static final String SCRIPT = Resources.read("replay.js");

  private final Transcript transcript;
  private final History history;
  private final List<TrapLayout> revealed;
  private final boolean hasTraps;

  public Page(Transcript transcript, boolean reveal) {
    this.transcript = transcript;
    this.history = transcript.history();
    this.hasTraps =
        history.start() instanceof TrapView start
            && start.trapsLeft(Side.WHITE) + start.trapsLeft(Side.BLACK) > 0;
    this.revealed =
        reveal && hasTraps
            ? Stream.of(Side.values()).map(history.revealLayouts()::revealUnfired).toList()
            : List.of();
  }

  public String html() {
    Map<String, String> tags = transcript.tags(false);
    Matcher blanks = BLANK.matcher(TEMPLATE);
    // One pass, so that no name or comment is ever taken for a blank.
    return blanks.replaceAll(blank -> Matcher.quoteReplacement(fill(blank.group(1), tags)));
  }

  private String fill(String blank, Map<String, String> tags) {
    return switch (blank) {
      case "white" -> player(Side.WHITE, tags);
      case "black" -> player(Side.BLACK, tags);
      case "summary" -> summary(tags);
      case "board" -> Svg.element(scene(history.start()), "", "The board");
      case "switches" -> switches();
      case "layouts" -> layouts();
      case "tags" -> definitions(tags);
      case "game" -> film();
      case "style" -> STYLE;
      case "script" -> SCRIPT;
      case "styleHash" -> hash(STYLE);
      case "scriptHash" -> hash(SCRIPT);
      default -> throw new IllegalStateException("the page has an unknown blank: " + blank);
    };
  }

  private static String player(Side side, Map<String, String> tags) {
    String name = tags.getOrDefault(side.toString(), "");
    return isKnown(name) ? Quoting.html(name) : side.toString();
  }

  private static boolean isKnown(String value) {
    return !value.chars().allMatch(c -> c == '?' || c == '.' || c == ' ');
  }

  private String summary(Map<String, String> tags) {
    String variant = "Standard".equals(tags.get("Variant")) ? "Chess" : history.variant();
    String ending =
        history.end().outcome().isPresent() ? Scene.status(history.end()) : "Unfinished";
    return Stream.of(variant, tags.get("Event"), tags.get("Date"), ending)
        .filter(part -> part != null && isKnown(part))
        .map(part -> "<bdi>" + Quoting.html(part) + "</bdi>")
        .collect(Collectors.joining(" · "));
  }

  private String switches() {
    String traps = "<label><input id=\"traps\" type=\"checkbox\" checked> Traps</label>";
    String odds = "<label><input id=\"odds\" type=\"checkbox\"> A spectator's odds</label>";
    return (revealed.isEmpty() ? "" : traps) + (hasTraps ? odds : "");
  }

  private String layouts() {
    if (revealed.isEmpty()) {
      return hasTraps ? "<p>This public record does not show the unfired traps.</p>" : "";
    }
    Map<String, String> layouts = new LinkedHashMap<>();
    for (TrapLayout layout : revealed) {
      List<Square> squares = layout.reveal();
      StringJoiner stacks = new StringJoiner(", ").setEmptyValue("none");
      for (Square square : new TreeSet<>(squares)) {
        int height = Collections.frequency(squares, square);
        stacks.add(square + (height > 1 ? " ×" + height : ""));
      }
      layouts.put(layout.side() + "'s traps", stacks.toString());
    }
    return "<dl class=\"traps\">" + definitions(layouts) + "</dl>";
  }

  private static String definitions(Map<String, String> terms) {
    StringBuilder html = new StringBuilder();
    terms.forEach(
        (term, value) ->
            html.append(
                "<dt>" + Quoting.html(term) + "</dt><dd>" + Quoting.html(value) + "</dd>\n"));
    return html.toString();
  }

  private String film() {
    Film film = new Film();
    View<?> first = history.end().moveCount() == 0 ? history.end() : history.start();
    film.add("", List.of(), scene(first), transcript.comments().after(0));
    history.forEachPly(
        ply ->
            film.add(
                ply.name(),
                ply.after().lastEvents(),
                scene(ply.after()),
                transcript.comments().after(ply.after().moveCount())));
    return film.json(2 * history.moveNumbers().apply(0) + (first.toMove() == Side.WHITE ? 0 : 1));
  }

  private Scene scene(View<?> view) {
    return Scene.of(view, Side.WHITE, true, revealed);
  }

  /** Returns the hash by which the page's policy allows its own style and script, and no other. */
  private static String hash(String source) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(source.getBytes(UTF_8));
      return "sha256-" + Base64.getEncoder().encodeToString(digest);
    } catch (NoSuchAlgorithmException impossible) {
      throw new IllegalStateException("every Java has SHA-256", impossible);
    }
  }
}
