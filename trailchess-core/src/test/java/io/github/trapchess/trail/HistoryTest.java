package io.github.trapchess.trail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.trapchess.api.Captured;
import io.github.trapchess.api.Event;
import io.github.trapchess.api.Moved;
import io.github.trapchess.api.NotationException;
import io.github.trapchess.api.Piece;
import io.github.trapchess.api.Promoted;
import io.github.trapchess.api.Square;
import io.github.trapchess.api.Step;
import io.github.trapchess.trail.model.Script;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whatever a game has been through can be taken back, told to others, and saved. */
class HistoryTest {
  @Property(seed = "21")
  void remoteViewKeepsUpByTextAlone(@ForAll(supplier = Scripts.class) Script script) {
    TrailGame game = Scripts.game(script.start());
    TrailView remote = TrailView.parse(game.view().toString());
    for (String text : script.moves()) {
      TrailMove move = TrailMove.parse(text);
      List<Event> events = game.play(move);
      List<Event> told = Scripts.texts(events).stream().map(TrailEvent::parseAny).toList();
      remote = remote.after(move, told);
      assertThat(move).hasToString(text);
      assertThat(told).isEqualTo(events);
      assertThat(remote).isEqualTo(game.view()).hasSameHashCodeAs(game.view());
      TrailState read = TrailState.parse(game.state().notation());
      assertThat(read).isEqualTo(remote.state()).hasSameHashCodeAs(remote.state());
    }
    assertThat(TrailView.parse(game.view().toString())).isEqualTo(remote);
  }

  @Property(seed = "22")
  void undoRestoresEverything(@ForAll(supplier = Scripts.class) Script script) {
    TrailGame game = Scripts.game(script.start());
    List<List<Object>> moments = new ArrayList<>(List.of(Scripts.everything(game)));
    for (String move : script.moves()) {
      game.play(move);
      moments.add(Scripts.everything(game));
    }
    for (int ply = script.moves().size() - 1; ply >= 0; ply--) {
      Optional<TrailView> undone = game.view().undone();
      game.undo();
      assertThat(Scripts.everything(game)).isEqualTo(moments.get(ply));
      assertThat(undone).hasValue(game.view());
    }
    assertThatIllegalStateException().isThrownBy(game::undo);
    script.moves().forEach(game::play);
    assertThat(Scripts.everything(game)).isEqualTo(moments.get(script.moves().size()));
  }

  @Property(seed = "23")
  void eventsAloneRebuildTheTrailsAndNameWhatVanishes(
      @ForAll(supplier = Scripts.class) Script script) {
    TrailGame game = Scripts.game(script.start());
    Animation animation = new Animation(game.view().board());
    for (String move : script.moves()) {
      animation.show(game.play(move));
      Animation truth = new Animation(game.view().board());
      assertThat(animation.trails).as("%s", move).isEqualTo(truth.trails);
      assertThat(animation.painted).as("%s", move).isEqualTo(truth.painted);
    }
  }

  /** What a client draws. A trail is a piece and then its squares, and no rule is known here. */
  private static final class Animation {
    final Set<List<Object>> trails = new HashSet<>();
    final Set<Square> painted = new HashSet<>();

    Animation(TrailBoard board) {
      board.trails().forEach(trail -> add(trail.piece(), trail.squares()));
      board.trails().forEach(trail -> painted.addAll(trail.squares()));
    }

    void show(List<Event> events) {
      List<Object> mover = new ArrayList<>();
      for (Event event : events) {
        if (event instanceof Placed placed) {
          add(placed.piece(), List.of(placed.square()));
          painted.add(placed.square());
        } else if (event instanceof Moved moved) {
          mover.addAll(take(moved.from()));
          mover.addAll(moved.path());
          painted.addAll(moved.path());
        } else if (event instanceof Captured captured) {
          take(captured.square());
          erase(captured.vanished());
        } else if (event instanceof Promoted promoted) {
          mover.set(0, promoted.piece());
        } else if (event instanceof Cut cut && take(cut.shared().get(0)).isEmpty()) {
          mover.clear(); // A self-cut: the remnant is all that is left of the mover.
        } else if (event instanceof RemnantKept kept) {
          add(kept.piece(), kept.squares());
          erase(kept.vanished());
        } else if (event instanceof Eliminated eliminated) {
          erase(eliminated.vanished());
        }
      }
      if (!mover.isEmpty()) {
        trails.add(mover);
      }
    }

    private void add(Piece piece, List<Square> squares) {
      trails.add(Stream.<Object>concat(Stream.of(piece), squares.stream()).toList());
    }

    private List<Object> take(Square square) {
      List<Object> found =
          trails.stream().filter(trail -> trail.contains(square)).findFirst().orElse(List.of());
      trails.remove(found);
      return found;
    }

    private void erase(List<Square> vanished) {
      vanished.forEach(square -> assertThat(painted.remove(square)).isTrue());
    }
  }

  @Property(seed = "24")
  void routeAndThenItsChoiceEqualTheWholeMoveEvenAcrossARestart(
      @ForAll(supplier = Scripts.class) Script script) {
    TrailGame whole = Scripts.game(script.start());
    TrailGame stepwise = Scripts.game(script.start());
    for (String text : script.moves()) {
      TrailMove move = TrailMove.parse(text);
      Step<TrailState> begun = whole.state().begin(move.route());
      List<Event> events = stepwise.begin(move.route());
      assertThat(new Step<>(stepwise.state(), events)).isEqualTo(begun);
      TrailGame restored = TrailGame.restore(stepwise.saveRevealed());
      assertThat(Scripts.everything(restored)).isEqualTo(Scripts.everything(stepwise));
      stepwise = restored;
      if (move.remnant() != null) {
        assertThat(events).isEmpty();
        assertThat(stepwise.state()).hasToString(whole.state() + " " + move.route());
        assertThat(TrailState.parse(begun.state().notation()).play(move))
            .isEqualTo(whole.state().play(move));
        events = stepwise.choose(move.remnant());
      }
      assertThat(events).isEqualTo(whole.play(move));
      assertThat(stepwise.view()).isEqualTo(whole.view());
    }
  }

  @Property(seed = "25")
  void damagedSaveIsRefusedOrReadWhole(
      @ForAll(supplier = Scripts.class) Script script, @ForAll Random random) {
    String saved = Scripts.played(script).saveRevealed().strip();
    for (int at : random.ints(10, 0, saved.length()).toArray()) {
      assertThatThrownBy(() -> TrailGame.restore(saved.substring(0, at)))
          .isInstanceOf(NotationException.class);
      StringBuilder damaged = new StringBuilder(saved);
      damaged.setCharAt(at, saved.charAt(random.nextInt(saved.length())));
      try {
        TrailGame other = TrailGame.restore(damaged.toString());
        assertThat(TrailGame.restore(other.saveRevealed()).view()).isEqualTo(other.view());
      } catch (NotationException refusal) {
        assertThat(refusal).hasMessageStartingWith("cannot read the trail-game");
      }
    }
  }
}
