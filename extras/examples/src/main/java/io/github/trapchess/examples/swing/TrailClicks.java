package io.github.trapchess.examples.swing;

import io.github.trapchess.api.Piece;
import io.github.trapchess.api.PieceType;
import io.github.trapchess.api.Square;
import io.github.trapchess.trail.TrailGame;
import io.github.trapchess.trail.TrailMove;
import io.github.trapchess.trail.TrailView;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes a route of Trail Chess from clicks: perhaps a piece from the rack, then the start, the
 * target, and the corner if a knight has two paths.
 */
final class TrailClicks {
  private final TrailGame game;
  private final Consumer<String> refuse;
  private @Nullable Piece held;
  private @Nullable Square start;
  private List<TrailMove> paths = List.of();

  TrailClicks(TrailGame game, Consumer<String> refuse) {
    this.game = game;
    this.refuse = refuse;
  }

  void clear() {
    held = null;
    start = null;
    paths = List.of();
  }

  void pickFromRack(Piece piece) {
    boolean again = piece == held;
    clear();
    if (game.view().legalPlacements(piece.type()).isEmpty()) {
      boolean none = game.view().racks().count(piece) == 0;
      String name = MoveLog.name(piece.type());
      refuse.accept(
          none ? "Your rack has no " + name + " left." : "There is no room for a " + name + ".");
    } else if (!again) {
      held = piece;
    }
  }

  void pick(Square square) {
    TrailView view = game.view();
    if (!paths.isEmpty()) {
      pickPath(square);
    } else if (square == start) {
      start = null;
    } else if (view.board().pieceAt(square).filter(p -> p.side() == view.toMove()).isPresent()) {
      held = null;
      start = square;
    } else if (start != null) {
      aim(start, square);
    } else if (held != null && movesFrom(square).isEmpty()) {
      refuse.accept("The " + MoveLog.name(held.type()) + " cannot start on " + square + ".");
    } else if (held != null) {
      start = square;
    }
  }

  private void aim(Square from, Square to) {
    TrailView view = game.view();
    List<TrailMove> routes =
        held == null ? view.routes(from, to) : view.routes(held.type(), from, to);
    if (routes.isEmpty()) {
      refuse.accept(whyNot(from, to));
    } else if (routes.size() == 1) {
      game.begin(routes.get(0));
    } else {
      paths = routes;
    }
  }

  /** Asks the rules. Two clicks name no corner, so for a knight it asks about both. */
  private String whyNot(Square from, Square to) {
    TrailView view = game.view();
    Piece piece = held != null ? held : view.board().pieceAt(from).orElseThrow();
    PieceType placed = held == null ? null : held.type();
    List<TrailMove> tries =
        piece.type() == PieceType.KNIGHT
            ? List.of(
                new TrailMove(placed, from, Square.of(from.file(), to.rank()), to, null),
                new TrailMove(placed, from, Square.of(to.file(), from.rank()), to, null))
            : List.of(new TrailMove(placed, from, null, to, null));
    StringJoiner reasons = new StringJoiner("\n");
    tries.forEach(move -> view.whyIllegal(move).ifPresent(why -> reasons.add(why.toString())));
    return reasons.toString();
  }

  /**
   * A square that only one path enters chooses that path. Any other click asks for a new target.
   */
  private void pickPath(Square square) {
    List<TrailMove> chosen = paths.stream().filter(path -> path.path().contains(square)).toList();
    if (chosen.size() == 1) {
      game.begin(chosen.get(0));
    } else if (chosen.isEmpty()) {
      paths = List.of();
    }
  }

  private List<TrailMove> movesFrom(Square from) {
    return held == null
        ? game.view().legalMovesFrom(from)
        : game.view().legalPlacements(held.type()).stream()
            .filter(move -> move.from() == from)
            .toList();
  }

  void show(Scene scene) {
    scene.held = held;
    if (start != null) {
      scene.mark(Mark.SELECTED, start);
      if (held != null) {
        scene.pieces.put(start, held);
      }
      if (paths.isEmpty()) {
        showTargets(scene, start);
      } else {
        showPaths(scene);
      }
    } else if (held != null) {
      scene.hint = "Click the marked square on which the " + MoveLog.name(held.type()) + " starts.";
      game.view()
          .legalPlacements(held.type())
          .forEach(move -> scene.mark(Mark.AVAILABLE, move.from()));
    } else {
      scene.hint = "Click a piece in your rack or on the board.";
    }
  }

  private void showTargets(Scene scene, Square from) {
    scene.hint = "Click a marked square. A cross marks a move that can cut a trail.";
    for (TrailMove move : movesFrom(from)) {
      if (scene.pieces.containsKey(move.to())) {
        scene.mark(Mark.CAPTURE, move.to());
      } else {
        scene.mark(game.view().wouldCut(move).isPresent() ? Mark.CUT : Mark.TARGET, move.to());
      }
    }
  }

  private void showPaths(Scene scene) {
    scene.say("Which path?", "Click the numbered corner at which the knight turns.");
    for (TrailMove path : paths) {
      List<Square> line = new ArrayList<>(path.path());
      line.add(0, path.from());
      scene.options.add(new Scene.Option(line, Objects.requireNonNull(path.corner())));
    }
  }
}
