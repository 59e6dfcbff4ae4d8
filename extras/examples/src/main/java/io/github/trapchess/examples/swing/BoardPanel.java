package io.github.trapchess.examples.swing;

import io.github.trapchess.api.Piece;
import io.github.trapchess.api.Side;
import io.github.trapchess.api.Square;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Shows a table's scene at any size, and tells the table what was clicked. */
@SuppressWarnings("serial") // It is never serialized.
final class BoardPanel extends JPanel {
  private @Nullable Table<?, ?> table;
  private boolean withOdds;

  BoardPanel() {
    setBackground(Palette.TABLE);
    setPreferredSize(new Dimension(600, 720));
    addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            if (table != null) {
              press(
                  table,
                  event.getPoint(),
                  SwingUtilities.isRightMouseButton(event) || event.isPopupTrigger());
            }
          }
        });
  }

  void display(Table<?, ?> shown, boolean odds) {
    table = shown;
    withOdds = odds;
    repaint();
  }

  private void press(Table<?, ?> target, Point point, boolean right) {
    Scene scene = target.scene();
    Geometry geometry = new Geometry(scene.near);
    AffineTransform fit = Geometry.fit(getWidth(), getHeight());
    for (Square square : Square.values()) {
      if (fit.createTransformedShape(geometry.box(square)).contains(point)) {
        if (right) {
          target.rightClick(square);
        } else {
          target.click(square);
        }
      }
    }
    for (Piece piece : scene.racks.keySet()) {
      if (fit.createTransformedShape(geometry.slot(piece)).contains(point)) {
        target.clickRack(piece);
      }
    }
  }

  @Override
  protected void paintComponent(Graphics original) {
    super.paintComponent(original);
    if (table == null) {
      return;
    }
    Graphics2D graphics = (Graphics2D) original.create();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    graphics.transform(Geometry.fit(getWidth(), getHeight()));
    Pen pen = new Pen(graphics);
    Scene scene = table.scene();
    new BoardPainter(pen, scene).paint(withOdds);
    for (Side side : Side.values()) {
      StripPainter.paint(pen, scene, side);
    }
    graphics.dispose();
  }
}
