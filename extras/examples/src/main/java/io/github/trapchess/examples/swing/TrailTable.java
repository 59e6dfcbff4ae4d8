package io.github.trapchess.examples.swing;

import io.github.trapchess.api.Piece;
import io.github.trapchess.api.Side;
import io.github.trapchess.api.Square;
import io.github.trapchess.trail.Racks;
import io.github.trapchess.trail.Trail;
import io.github.trapchess.trail.TrailBot;
import io.github.trapchess.trail.TrailGame;
import io.github.trapchess.trail.TrailListener;
import io.github.trapchess.trail.TrailMove;
import io.github.trapchess.trail.TrailView;
import java.util.List;

/**
 * Trail Chess at the table. A person moves first and picks a remnant second, if one is asked for.
 */
final class TrailTable extends Table<TrailView, TrailMove> implements TrailListener {
  private final TrailGame game;
  private final TrailClicks clicks;
  private List<Trail> remnants = List.of();

  TrailTable(TrailGame game, Seats seats, TrailBot bot, Thinker thinker) {
    super(game, seats, bot, thinker);
    this.game = game;
    this.clicks = new TrailClicks(game, this::warn);
  }

  @Override
  public void onChoiceDue(Side side, TrailMove route, List<Trail> options) {
    // The bot plays whole moves, but a loaded game may leave it a choice that a person began.
    awaitMove(side);
    if (isPersonsTurn()) {
      respond(() -> remnants = options);
    }
  }

  @Override
  void pick(Square square) {
    if (!remnants.isEmpty()) {
      remnants.stream()
          .filter(remnant -> remnant.squares().contains(square))
          .findFirst()
          .ifPresentOrElse(
              remnant -> game.choose(remnant.head()),
              () -> warn("Click a numbered remnant, or undo the move."));
    } else if (isPersonsTurn()) {
      clicks.pick(square);
    }
  }

  @Override
  void pickFromRack(Piece piece) {
    if (remnants.isEmpty() && isPersonsTurn() && piece.side() == game.view().toMove()) {
      clicks.pickFromRack(piece);
    }
  }

  @Override
  void putBack(Square square) {
    clicks.clear();
  }

  @Override
  void deselect() {
    remnants = List.of();
    clicks.clear();
  }

  @Override
  void complete(Scene scene) {
    TrailView view = game.view();
    scene.trails.addAll(view.board().trails());
    for (Piece piece : Piece.values()) {
      if (Racks.full().count(piece) > 0) {
        scene.racks.put(piece, view.racks().count(piece));
      }
    }
    if (!remnants.isEmpty()) {
      showChoice(scene, view.choiceDue().orElseThrow());
    } else if (isPersonsTurn()) {
      clicks.show(scene);
    }
  }

  private void showChoice(Scene scene, TrailMove route) {
    scene.say(
        "Which remnant stays?",
        "Click a numbered remnant. The cut piece will stand on its number, and the rest of its trail vanishes.");
    scene.mark(Mark.SELECTED, route.from());
    route.path().forEach(square -> scene.mark(Mark.SELECTED, square));
    for (Trail remnant : remnants) {
      scene.options.add(new Scene.Option(remnant.squares(), remnant.head()));
    }
  }
}
