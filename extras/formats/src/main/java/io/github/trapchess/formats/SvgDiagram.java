package io.github.trapchess.formats;

import io.github.trapchess.api.InvalidSetupException;
import io.github.trapchess.api.Side;
import io.github.trapchess.api.State;
import io.github.trapchess.api.View;
import io.github.trapchess.formats.picture.Scene;
import io.github.trapchess.formats.picture.Svg;
import io.github.trapchess.trail.TrailGame;
import io.github.trapchess.trail.TrailState;
import io.github.trapchess.trail.TrailView;
import io.github.trapchess.trap.TrapGame;
import io.github.trapchess.trap.TrapLayout;
import io.github.trapchess.trap.TrapOptions;
import io.github.trapchess.trap.TrapPlayerView;
import io.github.trapchess.trap.TrapState;
import io.github.trapchess.trap.TrapView;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A picture of a view or a position of either variant. Immutable.
 *
 * <pre>{@code
 * TextFile.write(Path.of("board.svg"), SvgDiagram.of(game.view()).withOdds().svg());
 * }</pre>
 *
 * <p>Only the methods with {@code reveal} in their names make it show an unfired trap.
 */
public final class SvgDiagram {
  private final View<?> view;
  private final Side bottom;
  private final boolean odds;
  private final List<TrapLayout> revealed;

  private SvgDiagram(View<?> view, Side bottom, boolean odds, List<TrapLayout> revealed) {
    this.view = view;
    this.bottom = bottom;
    this.odds = odds;
    this.revealed = revealed;
  }

  /**
   * {@return a picture of a game as it stands, with its last move and what the moves have shown}
   *
   * @param view a view of either variant; of a player's, the public part is drawn
   */
  public static SvgDiagram of(View<?> view) {
    View<?> shared = view instanceof TrapPlayerView player ? player.publicView() : view;
    return new SvgDiagram(Objects.requireNonNull(shared, "view"), Side.WHITE, false, List.of());
  }

  /**
   * {@return a picture of a position} Of its traps it shows only the counts.
   *
   * @param state a position of either variant
   */
  public static SvgDiagram of(State<?, ?> state) {
    if (state instanceof TrapState trap) {
      return of(TrapGame.start(trap, TrapOptions.defaults().withAutomaticDraws(false)).view());
    }
    return of(TrailGame.start((TrailState) state).view());
  }

  /**
   * {@return a picture of a position with all its traps}
   *
   * @param state a position of Trap chess
   */
  public static SvgDiagram reveal(TrapState state) {
    return of(state)
        .revealLayout(state.traps().revealUnfired(Side.WHITE))
        .revealLayout(state.traps().revealUnfired(Side.BLACK));
  }

  /**
   * {@return this picture with one player's unfired traps}
   *
   * @param layout the traps as they lay at the start, as a game or a player's view gives them
   * @throws InvalidSetupException if the layout does not fit what the view knows
   * @throws IllegalStateException if this is a picture of Trail Chess
   */
  public SvgDiagram revealLayout(TrapLayout layout) {
    if (!(view instanceof TrapView trap)) {
      throw new IllegalStateException("Trail Chess has no traps");
    }
    Map<Side, TrapLayout> layouts = new EnumMap<>(Side.class);
    revealed.forEach(earlier -> layouts.put(earlier.side(), earlier));
    if (!trap.layoutsDue().contains(layout.side())) {
      layouts.put(layout.side(), TrapPlayerView.of(trap, layout).revealLayout());
    }
    return new SvgDiagram(view, bottom, odds, List.copyOf(layouts.values()));
  }

  /** {@return this picture with a spectator's odds (P28) as a heat map} Trail Chess has none. */
  public SvgDiagram withOdds() {
    return new SvgDiagram(view, bottom, true, revealed);
  }

  /**
   * {@return this picture as one player sits at the board} It is White's way up by default.
   *
   * @param side the player at the bottom
   */
  public SvgDiagram withBottom(Side side) {
    return new SvgDiagram(view, Objects.requireNonNull(side, "side"), odds, revealed);
  }

  /** {@return the picture as an SVG file, in ASCII} It needs no other file, and has no script. */
  public String svg() {
    String variant = view instanceof TrailView ? "Trail Chess" : "Trap chess";
    return Svg.file(Scene.of(view, bottom, odds, revealed), variant + ": " + Scene.status(view));
  }
}
