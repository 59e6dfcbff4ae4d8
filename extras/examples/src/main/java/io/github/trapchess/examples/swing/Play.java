package io.github.trapchess.examples.swing;

import java.awt.AWTError;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import javax.swing.UIManager;
import javax.swing.UnsupportedLookAndFeelException;
import javax.swing.plaf.nimbus.NimbusLookAndFeel;

/** Opens the window. */
public final class Play {
  /** The build counts this exit status as a success, so that Maven adds no stack trace to it. */
  private static final int NO_DISPLAY = 3;

  private Play() {}

  /** Starts the game, which takes no arguments. */
  public static void main(String[] args) throws UnsupportedLookAndFeelException {
    // Without a desktop that says otherwise, Swing would draw its text jagged.
    System.getProperties().putIfAbsent("awt.useSystemAAFontSettings", "on");
    if (!hasDisplay()) {
      System.err.println(
          "The Swing game needs a display and found none; for text, try: mvn -q -P demo");
      System.exit(NO_DISPLAY);
    }
    UIManager.setLookAndFeel(new NimbusLookAndFeel());
    EventQueue.invokeLater(() -> new GameWindow().open());
  }

  private static boolean hasDisplay() {
    try {
      return !GraphicsEnvironment.isHeadless()
          && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
    } catch (AWTError | UnsatisfiedLinkError unreachable) {
      // DISPLAY names no server, or this is a headless build of the JDK.
      return false;
    }
  }
}
