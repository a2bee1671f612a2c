package tengen.play.terminal;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tengen.game.Ending;
import tengen.game.GameState;
import tengen.records.Diagram;
import tengen.rules.Point;
import tengen.rules.Rows;
import tengen.rules.Stone;

/** Draws a state with characters. It is plain ASCII, whose width every terminal agrees on. */
final class TerminalBoard {
  private static final String WOOD = "\u001B[0;48;5;179;38;5;94m";
  private static final String RESET = "\u001B[0m";
  private static final String FORBIDDEN = "!";
  private static final String OFFERED = "?";
  private static final Pattern SYMBOL = Pattern.compile("[XOBW!?()]");

  private TerminalBoard() {}

  static String draw(GameState state, Rows rows, boolean colour) {
    Diagram diagram = Diagram.of(state.position().grid()).rows(rows);
    state.forbidden().keySet().forEach(point -> diagram.mark(point, FORBIDDEN));
    state.offers().forEach(point -> diagram.mark(point, OFFERED));
    List<Point> moves = state.moves();
    if (!moves.isEmpty()) {
      diagram.highlight(moves.get(moves.size() - 1));
    }
    if (!colour) {
      return diagram.toString();
    }
    Ending result = state.ending().orElse(null);
    if (result != null && result.winner() != null) {
      String winner = result.winner() == Stone.BLACK ? "B" : "W";
      result.line().forEach(point -> diagram.mark(point, winner));
    }
    List<String> lines = diagram.toString().lines().toList();
    int width = lines.stream().mapToInt(String::length).max().orElse(0) + 1;
    return lines.stream()
        .map(row -> " " + row + " ".repeat(width - row.length()))
        .map(row -> WOOD + SYMBOL.matcher(row).replaceAll(TerminalBoard::paint) + RESET + "\n")
        .collect(Collectors.joining());
  }

  /** B and W stand for the stones of the winning row. */
  private static String paint(MatchResult symbol) {
    String painted =
        switch (symbol.group()) {
          case "X" -> "38;5;16mX";
          case "O" -> "38;5;231mO";
          case "B" -> "48;5;71;38;5;16mX";
          case "W" -> "48;5;71;38;5;231mO";
          default -> "38;5;160m" + symbol.group();
        };
    return "\u001B[1;" + painted + WOOD;
  }
}
