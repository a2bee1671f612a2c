package tengen.referee;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import tengen.records.Openings;
import tengen.rules.Game;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Rule;
import tengen.rules.Size;

/** The openings of a tournament, in the order in which they are played. */
record OpeningBook(List<List<Point>> openings) {
  /** The value of the openings setting that asks for an empty board. */
  static final String NONE = "none";

  static final OpeningBook EMPTY_BOARD = new OpeningBook(List.of(List.of()));

  /**
   * Each fits in five lines by five, and so on any board. They lie in a corner, where the edges
   * take away much of the first player's advantage. With four stones, the first engine is Black in
   * the first game.
   */
  private static final String BUILT_IN =
      """
      a1d4b4c3 b1c4a5d4 a2d3e1c5 c1d4a4b3 a1c3e2c4 b1d3a3e5 a2c4d1e4 a1b4c2d4
      e1c3a4d5 b2d4a5e3 a3c2e1d3 a1e3b3d4 d1b3a5c4 b1c2a4e4 a2b4e2c5 c1d2a2d4
      a5d3b1c3 a1d2c4e3 e1b2a3c3 b2c5d1d5 a4e2c1e4 a1c5e1d4 d2b3a1b5 b3e4c1d2
      """;

  static OpeningBook builtIn(Size size) {
    int margin = Math.min(1, (size.width() - Size.MIN_SIDE) / 2);
    List<List<Point>> openings = new ArrayList<>();
    for (String text : BUILT_IN.strip().split("\\s+")) {
      openings.add(
          Pos.parse(text).stream().map(p -> new Point(p.x() + margin, p.y() + margin)).toList());
    }
    return new OpeningBook(List.copyOf(openings));
  }

  /** Refuses an opening that leaves nothing to play. */
  static OpeningBook read(Path file, Rule rule, Size size, int moveCap) throws IOException {
    List<List<Point>> openings = Openings.read(file, size);
    for (int i = 0; i < openings.size(); i++) {
      try {
        Game game = Game.of(rule, size, openings.get(i));
        if (game.outcome().isPresent() || (moveCap > 0 && game.moveCount() >= moveCap)) {
          throw new IllegalArgumentException("the game is already over under " + rule.label());
        }
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(
            file + ": opening " + (i + 1) + ": " + e.getMessage(), e);
      }
    }
    return new OpeningBook(openings);
  }

  List<Point> forRound(int round) {
    return openings.get(round % openings.size());
  }

  /** Names the content, so that a moved file is the same book and an edited one is not. */
  String fingerprint() {
    if (openings.size() == 1 && openings.get(0).isEmpty()) {
      return NONE;
    }
    CRC32 checksum = new CRC32();
    for (List<Point> opening : openings) {
      checksum.update((Pos.format(opening) + "\n").getBytes(StandardCharsets.US_ASCII));
    }
    return openings.size() + " with checksum " + Long.toHexString(checksum.getValue());
  }
}
