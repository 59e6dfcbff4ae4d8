package io.github.trapchess.conformance.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A Trap chess position as loose parts, which need not be valid. */
final class TrapSketch {
  static final char EMPTY = '.';

  final char[] board = String.valueOf(EMPTY).repeat(64).toCharArray();
  final List<Integer> traps = new ArrayList<>();
  String side = "w";
  String castling = "-";
  String enPassant = "-";
  String clock = "0";
  String number = "1";
  String hits = "0/0";

  /** Reads a position of eight fields that {@link #toString} or the reference wrote. */
  static TrapSketch of(String position) {
    String[] fields = position.split(" ", -1);
    TrapSketch sketch = new TrapSketch();
    String squares =
        Pattern.compile("[1-8]")
            .matcher(fields[0].replace("/", ""))
            .replaceAll(gap -> String.valueOf(EMPTY).repeat(Integer.parseInt(gap.group())));
    for (int square = 0; square < 64; square++) {
      sketch.board[square] = squares.charAt(mirror(square));
    }
    sketch.side = fields[1];
    sketch.castling = fields[2];
    sketch.enPassant = fields[3];
    sketch.clock = fields[4];
    sketch.number = fields[5];
    if (!fields[6].equals("-")) {
      Stream.of(fields[6].split(",", -1)).map(Grid::parse).forEach(sketch.traps::add);
    }
    sketch.hits = fields[7];
    return sketch;
  }

  /** Puts a piece on a square, unless that is off the board, taken, or no place for a pawn. */
  void put(char piece, int square) {
    boolean edge = square < 8 || square >= 56;
    if (square != Grid.OFF && board[square] == EMPTY && !(edge && "Pp".indexOf(piece) >= 0)) {
      board[square] = piece;
    }
  }

  void trap(int square) {
    if (square != Grid.OFF) {
      traps.add(square);
    }
  }

  int find(char piece) {
    return new String(board).indexOf(piece);
  }

  /** Swaps the colours of a sketch with White to move, so that each theme is written only once. */
  void swapColours() {
    char[] before = board.clone();
    for (int square = 0; square < 64; square++) {
      board[square] = Grid.swapColour(before[mirror(square)]);
    }
    traps.replaceAll(TrapSketch::mirror);
    side = "b";
    hits = new StringBuilder(hits).reverse().toString();
    enPassant = enPassant.replace('6', '3');
    StringBuilder rights = new StringBuilder();
    "KQkq"
        .chars()
        .filter(right -> castling.indexOf(Grid.swapColour((char) right)) >= 0)
        .forEach(rights::appendCodePoint);
    castling = rights.toString();
  }

  @Override
  public String toString() {
    String ranks =
        IntStream.range(0, 8)
            .mapToObj(row -> new String(board, 56 - 8 * row, 8))
            .collect(Collectors.joining("/"));
    String placement =
        Pattern.compile("\\.+")
            .matcher(ranks)
            .replaceAll(gap -> String.valueOf(gap.group().length()));
    String squares = traps.stream().map(Grid::name).collect(Collectors.joining(","));
    return String.join(
        " ", placement, side, orDash(castling), enPassant, clock, number, orDash(squares), hits);
  }

  private static String orDash(String field) {
    return field.isEmpty() ? "-" : field;
  }

  private static int mirror(int square) {
    return square ^ 56;
  }
}
