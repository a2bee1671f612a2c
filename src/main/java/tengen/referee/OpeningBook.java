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
   * take away much of the first player's advantage.
   */
  private static final String BUILT_IN =
      """
      b2d4a4 c1c4e1 a3d3b1 d2c4a2 b3e4c1 a1c3d1 b4d3a1 c2e5a5
      a2b4e2 d1d4b2 b1c5a4 e2c3a3 a1d4c2 c1b3a5 b2c3e1 a4e3b1
      c3d4a1b5e1 b1d3a3c5c2 a2c4d1e3b3 d2b4a1e4b2 c1d5b3e2a4 a5c3b2d2d1 e1d3c2b4a2 b4c2a3e5c1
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
