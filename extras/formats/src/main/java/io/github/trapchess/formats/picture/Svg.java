package io.github.trapchess.formats.picture;

import io.github.trapchess.api.Square;

/** Sets a scene on its board. */
public final class Svg {
  private static final String ARTWORK = Resources.read("artwork.svg");
  private static final String NAMESPACES =
      " xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink'";

  private Svg() {}

  /** Returns a file of its own. It is ASCII, so no charset can spoil it. */
  public static String file(Scene scene, String title) {
    return element(scene, NAMESPACES, title);
  }

  /** Returns an element for a page, whose groups are the layers in order. */
  static String element(Scene scene, String namespaces, String title) {
    String size = "width='" + Scene.WIDTH + "' height='" + Scene.HEIGHT + "'";
    StringBuilder svg = new StringBuilder("<svg").append(namespaces).append(' ').append(size);
    svg.append(" viewBox='0 0 " + Scene.WIDTH + " " + Scene.HEIGHT + "' role='img'");
    svg.append(
        " font-family='Helvetica, Arial, sans-serif' stroke-linecap='round' stroke-linejoin='round'>\n");
    svg.append("<title>").append(title).append("</title>\n").append(ARTWORK);
    svg.append("<rect ").append(size).append(" rx='10' fill='#e9e6dd'/>\n");
    drawBoard(scene, svg);
    for (Layer layer : Layer.values()) {
      svg.append(layer.style.isEmpty() ? "<g>" : "<g " + layer.style + ">").append('\n');
      for (Mark mark : scene.marks) {
        if (mark.layer() == layer) {
          svg.append(mark.markup()).append('\n');
        }
      }
      svg.append("</g>\n");
    }
    return svg.append("</svg>\n").toString().replace('\'', '"');
  }

  private static void drawBoard(Scene scene, StringBuilder svg) {
    svg.append(
        "<rect x='" + (Scene.LEFT - 1) + "' y='" + (Scene.TOP - 1) + "' width='482' height='482'");
    svg.append(" fill='#f1f0e6' stroke='#5f7482' stroke-width='2'/>\n<path fill='#a9bec7' d='");
    for (Square square : Square.values()) {
      if ((square.file() + square.rank()) % 2 == 0) {
        svg.append('M')
            .append(scene.x(square) - 30)
            .append(' ')
            .append(scene.y(square) - 30)
            .append("h60v60h-60z");
      }
    }
    svg.append("'/>\n");
    String style = " font-size='12' text-anchor='middle' fill='#4c5b67'";
    for (int i = 0; i < 8; i++) {
      Square square = Square.of(i, i);
      svg.append(
          Scene.text(scene.x(square), Scene.BOTTOM + 11, style, square.toString().substring(0, 1)));
      svg.append(
              Scene.text(
                  Scene.LEFT / 2 - 1, scene.y(square), style, square.toString().substring(1)))
          .append('\n');
    }
  }
}
