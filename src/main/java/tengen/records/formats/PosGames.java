package tengen.records.formats;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import tengen.records.GameRecord;
import tengen.records.Openings;
import tengen.records.text.Lines;
import tengen.rules.Rows;
import tengen.rules.Size;

/**
 * Files in pos notation: a game on each line, or one game with a move on each line. Which of these,
 * and the board, are settled by the whole file, so it is surveyed before it is read.
 */
public record PosGames(boolean oneGame, Size size, Notation notation) {
  private static final Pattern ONE_MOVE = Pattern.compile("[a-zA-Z]{1,2}\\d{1,2}");

  /** Refuses a bad line, unless it takes the lines before it to show that. */
  public static PosGames survey(Lines lines, Notation notation) {
    boolean oneGame = true;
    boolean first = true;
    Size size = Objects.requireNonNullElse(notation.size(), Notation.USUAL);
    while (lines.next()) {
      String moves = Openings.withoutComment(lines.text());
      if (moves.isEmpty()) {
        continue;
      }
      if (first && notation.size() == null && Openings.isOffsets(moves)) {
        throw Lines.error(
            lines.number(), "for offsets from the centre, such as 0,0, give the board's size");
      }
      first = false;
      oneGame &= ONE_MOVE.matcher(moves).matches();
      Size needed =
          Lines.at(
              "line " + lines.number(),
              () -> notation.onLikelyBoard(board -> fitted(moves, board)));
      size = needed.area() > size.area() ? needed : size;
    }
    return new PosGames(oneGame && !first, size, notation);
  }

  public static GameRecord game(String moves, Size size, Rows rows) {
    return GameRecord.of(
        null, size, moves.isEmpty() ? List.of() : Openings.opening(moves, size, rows));
  }

  /** One game is read in ever longer beginnings, so that an error has the line of its move. */
  public void read(Lines lines, Consumer<GameRecord> sink) {
    StringBuilder moves = new StringBuilder();
    while (lines.next()) {
      String row = Openings.withoutComment(lines.text());
      if (oneGame) {
        moves.append(row);
        Lines.at("line " + lines.number(), () -> game(moves.toString(), size, notation.rows()));
      } else if (!row.isEmpty()) {
        sink.accept(game(row, size, notation.rows()));
      }
    }
    if (oneGame) {
      sink.accept(game(moves.toString(), size, notation.rows()));
    }
  }

  private static Size fitted(String moves, Size board) {
    Openings.opening(moves, board, Rows.TOP);
    return board;
  }
}
