package io.github.trapchess.examples.swing;

import io.github.trapchess.api.Budget;
import io.github.trapchess.api.Game;
import io.github.trapchess.bots.Bots;
import io.github.trapchess.trail.TrailGame;
import io.github.trapchess.trap.TrapGame;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.concurrent.Executors;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JFrame;
import javax.swing.WindowConstants;

/** The window, which shows one table at a time. */
final class GameWindow {
  private static final String BOT = "search";
  private static final Budget THINKING_TIME = Budget.ofTime(Duration.ofSeconds(1));

  private final JFrame frame = new JFrame();
  private final Dialogs dialogs = new Dialogs(frame);
  private final BoardPanel board = new BoardPanel();
  private final JCheckBox odds = new JCheckBox("Show the odds of a trap on each square");
  private final Sidebar sidebar = new Sidebar(odds);
  private final JButton undo;
  private final JButton draw;
  private final JButton resign;

  /** All tables share it, so that a new one silences the bot of the one before. */
  private final Thinker thinker =
      new Thinker(
          Executors.newSingleThreadExecutor(),
          EventQueue::invokeLater,
          THINKING_TIME,
          new SecureRandom());

  private Table<?, ?> table;

  GameWindow() {
    table = seat(TrapTable.newGame(3), Seats.TWO_PEOPLE, thinker);
    undo = sidebar.addCommand("Undo", () -> table.undo());
    draw = sidebar.addCommand("Agree draw", () -> table.agreeDraw());
    resign = sidebar.addCommand("Resign", () -> table.resign());
  }

  void open() {
    sidebar.addCommand("New game", this::askForGame);
    sidebar.addCommand("Save", this::save);
    sidebar.addCommand("Load", () -> dialogs.load().ifPresent(this::replaceGame));
    odds.addActionListener(event -> redraw());
    frame.add(board, BorderLayout.CENTER);
    frame.add(sidebar, BorderLayout.EAST);
    frame.setDefaultCloseOperation(WindowConstants.EXIT_ON_CLOSE);
    frame.setMinimumSize(new Dimension(680, 480));
    frame.pack();
    frame.setLocationRelativeTo(null);
    table.open(this::redraw);
    frame.setVisible(true);
    askForGame();
  }

  private void askForGame() {
    dialogs.newGame().ifPresent(this::replaceGame);
  }

  private void replaceGame(Game<?, ?> game) {
    table = seat(game, dialogs.seats(), thinker);
    table.open(this::redraw);
  }

  private static Table<?, ?> seat(Game<?, ?> game, Seats seats, Thinker thinker) {
    return game instanceof TrapGame trap
        ? new TrapTable(trap, seats, Bots.trap(BOT).get(), thinker)
        : new TrailTable((TrailGame) game, seats, Bots.trail(BOT).get(), thinker);
  }

  private void save() {
    if (dialogs.save(table.game())) {
      table.warn(
          table instanceof TrapTable ? "Saved. The file names every hidden trap." : "Saved.");
    }
  }

  private void redraw() {
    frame.setTitle(table instanceof TrapTable ? "Trap chess" : "Trail Chess");
    odds.setVisible(table instanceof TrapTable);
    undo.setEnabled(table.canUndo());
    draw.setEnabled(table.canAgreeDraw());
    resign.setEnabled(table.isPlaying());
    board.display(table, odds.isSelected());
    sidebar.display(table);
  }
}
