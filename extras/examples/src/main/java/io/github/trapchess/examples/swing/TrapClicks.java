package io.github.trapchess.examples.swing;

import io.github.trapchess.api.Piece;
import io.github.trapchess.api.Square;
import io.github.trapchess.trap.TrapGame;
import io.github.trapchess.trap.TrapMove;
import io.github.trapchess.trap.TrapView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes a move of Trap chess from clicks: the piece, its target, and perhaps a promotion. */
final class TrapClicks {
  private final TrapGame game;
  private final Consumer<String> refuse;
  private final Map<Square, TrapMove> promotions = new EnumMap<>(Square.class);
  private @Nullable Square selected;

  TrapClicks(TrapGame game, Consumer<String> refuse) {
    this.game = game;
    this.refuse = refuse;
  }

  void clear() {
    selected = null;
    promotions.clear();
  }

  void pick(Square square) {
    TrapView view = game.view();
    Square from = selected;
    if (!promotions.isEmpty()) {
      TrapMove promotion = promotions.get(square);
      clear();
      if (promotion != null) {
        game.play(promotion);
      }
    } else if (square == from) {
      clear();
    } else if (view.board().pieceAt(square).filter(p -> p.side() == view.toMove()).isPresent()) {
      selected = square;
    } else if (from != null && view.isPromotion(from, square)) {
      offerPromotions(view, from, square);
    } else if (from != null) {
      TrapMove move = TrapMove.of(from, square);
      view.whyIllegal(move)
          .ifPresentOrElse(why -> refuse.accept(why.toString()), () -> game.play(move));
    }
  }

  /** Lines them up from the target toward the centre, with the queen under the mouse. */
  private void offerPromotions(TrapView view, Square from, Square to) {
    List<TrapMove> moves = new ArrayList<>(view.legalMovesFrom(from));
    moves.removeIf(move -> move.to() != to);
    Collections.reverse(moves);
    int inward = from.rank() - to.rank();
    for (int i = 0; i < moves.size(); i++) {
      promotions.put(Square.of(to.file(), to.rank() + i * inward), moves.get(i));
    }
  }

  void show(Scene scene) {
    if (selected == null) {
      return;
    }
    TrapView view = game.view();
    scene.mark(Mark.SELECTED, selected);
    if (promotions.isEmpty()) {
      for (TrapMove move : view.legalMovesFrom(selected)) {
        scene.mark(scene.pieces.containsKey(move.to()) ? Mark.CAPTURE : Mark.TARGET, move.to());
      }
      return;
    }
    scene.say("Promotion", "Click the piece that the pawn becomes.");
    promotions.forEach(
        (square, move) ->
            scene.offers.put(
                square, Piece.of(view.toMove(), Objects.requireNonNull(move.promotion()))));
  }
}
