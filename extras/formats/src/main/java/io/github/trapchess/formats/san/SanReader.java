package io.github.trapchess.formats.san;

import static io.github.trapchess.api.Square.A1;
import static io.github.trapchess.api.Square.A2;

import io.github.trapchess.api.Board;
import io.github.trapchess.api.GameOverException;
import io.github.trapchess.api.IllegalMoveException;
import io.github.trapchess.api.NotationException;
import io.github.trapchess.api.RulesException;
import io.github.trapchess.api.Violation;
import io.github.trapchess.formats.text.Typed;
import io.github.trapchess.trap.TrapMove;
import io.github.trapchess.trap.TrapView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Finds the one legal move that a text can mean. */
public final class SanReader {
  private SanReader() {}

  /** Returns whether a plain word has the form of a move. */
  public static boolean looksLikeMove(String word) {
    return Description.of(word) != null;
  }

  /** Returns the move that a plain word names in a view, or throws. */
  public static TrapMove read(TrapView view, String word) {
    Description description = Description.of(word);
    if (description == null) {
      throw new NotationException(
          new Violation("notation", Typed.quote(word) + " is not a move such as e4, Nxf3 or O-O"));
    }
    Board board = view.board();
    List<TrapMove> fitting = new ArrayList<>(1);
    for (TrapMove move : view.legalMoves()) {
      if (description.fits(board, move)) {
        fitting.add(move);
      }
    }
    if (fitting.isEmpty()) {
      throw illegal(view, word, description);
    }
    if (fitting.size() > 1) {
      StringJoiner names = new StringJoiner(" or ");
      fitting.forEach(move -> names.add(SanWriter.name(board, view.legalMoves(), move)));
      throw new NotationException(
          new Violation("ambiguous", Typed.quote(word) + " could be " + names));
    }
    return fitting.get(0);
  }

  private static RulesException illegal(TrapView view, String word, Description description) {
    String refusal = Typed.quote(word) + " is illegal for " + view.toMove();
    List<TrapMove> attempts =
        view.legalMoves().isEmpty()
            ? List.of(TrapMove.of(A1, A2))
            : description.attempts(view.board(), view.toMove());
    Optional<Violation> why =
        attempts.size() == 1 ? view.whyIllegal(attempts.get(0)) : Optional.empty();
    Violation violation =
        why.map(v -> new Violation(v.rule(), refusal + ": " + v.message()))
            .orElseGet(() -> new Violation("P5", refusal + ": no such piece can move there"));
    return view.outcome().isPresent()
        ? new GameOverException(violation)
        : new IllegalMoveException(violation);
  }
}
