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
   * take away much of the first player's advantage. Tengen's search found these the most level of
   * some two hundred, on 15x15. With four stones, the first engine is Black in the first game.
   */
  private static final String BUILT_IN =
      """
      c1e2e1c4 b1b2c1d4 b4c4b2d4 b5b4b3c3 d1d3b3c2 a4c4c3d3 d1b3a5c4 b3e4c3c4
      a2b2b3d4 c1d4b5b3 b5d4d1d2 c3d4a2d1 b3d4a3b4 e1c2b1d2 d3e4a2d2 c2c5b4e2
      a2c3b2c2 e1b2a3c3 c2d4a5b4 d1e2b3e3 a3c2e1d3 b1c2a4e4 a3b4e1a4 d3b4a2e2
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
