package tengen.records;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tengen.rules.Size;

/** Files in pos notation: a game on each line, or one game with a move on each line. */
final class PosGames {
  static final int MAX_GAMES = 100_000;
  private static final Pattern ONE_MOVE = Pattern.compile("[a-zA-Z]{1,2}\\d{1,2}");

  private record Row(int number, String moves) {}

  private PosGames() {}

  static List<GameRecord> parse(String text, @Nullable Size assumed) {
    List<Row> rows = new ArrayList<>();
    Lines lines = new Lines(text);
    while (lines.next()) {
      String moves = Openings.withoutComment(lines.text());
      if (!moves.isEmpty()) {
        rows.add(new Row(lines.number(), moves));
      }
      if (rows.size() > MAX_GAMES) {
        throw Lines.error(lines.number(), "there are more games than the limit of " + MAX_GAMES);
      }
    }
    if (rows.isEmpty()) {
      throw new IllegalArgumentException("there is no game in it");
    }
    if (assumed == null && Openings.isOffsets(rows.get(0).moves())) {
      throw Lines.error(
          rows.get(0).number(),
          "this is not pos, psq or SGF; for offsets from the centre, give the board's size");
    }
    boolean oneGame = rows.stream().allMatch(row -> ONE_MOVE.matcher(row.moves()).matches());
    return Records.onLikelyBoard(
        assumed, size -> oneGame ? List.of(joined(rows, size)) : separate(rows, size));
  }

  static GameRecord game(String moves, Size size) {
    return GameRecord.of(null, size, moves.isEmpty() ? List.of() : Openings.opening(moves, size));
  }

  private static List<GameRecord> separate(List<Row> rows, Size size) {
    return rows.stream()
        .map(row -> Lines.at("line " + row.number(), () -> game(row.moves(), size)))
        .toList();
  }

  /** Reads ever longer beginnings, so that an error has the line of the move at fault. */
  private static GameRecord joined(List<Row> rows, Size size) {
    StringBuilder moves = new StringBuilder();
    GameRecord game = game("", size);
    for (Row row : rows) {
      moves.append(row.moves());
      game = Lines.at("line " + row.number(), () -> game(moves.toString(), size));
    }
    return game;
  }
}
