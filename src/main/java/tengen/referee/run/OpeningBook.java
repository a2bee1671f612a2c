package tengen.referee.run;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.CRC32;
import tengen.game.GameRules;
import tengen.game.GameState;
import tengen.records.Openings;
import tengen.rules.Grid;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Rows;
import tengen.rules.Symmetry;

/** The openings of a run, in the order in which they are played. */
final class OpeningBook {
  /** The value of the openings setting that asks for an empty board. */
  static final String NONE = "none";

  private static final long UNSHUFFLED = -1;

  private final List<List<Point>> openings;
  private final List<Symmetry> turns;
  private final String fingerprint;
  private final long seed;

  private OpeningBook(List<List<Point>> listed, Settings settings, GameRules rules) {
    fingerprint = fingerprint(listed);
    seed = settings.number("shuffle", UNSHUFFLED, 0, Long.MAX_VALUE);
    openings = new ArrayList<>(listed);
    if (seed != UNSHUFFLED) {
      Collections.shuffle(openings, new Random(seed));
    }
    List<Symmetry> all = Symmetry.ofPosition(new Grid(rules.size()));
    turns = settings.flag("symmetry") ? all : all.subList(0, 1);
  }

  /**
   * The book that the settings ask for.
   *
   * @param earlier the openings setting of the run that is being resumed; empty if there is none
   */
  static OpeningBook of(Settings settings, GameRules rules, int moveCap, String earlier)
      throws IOException {
    boolean swap2 = !rules.opening().phases().isEmpty();
    String name = settings.text("openings").orElse(swap2 ? NONE : "");
    if (swap2 && !name.equals(NONE)) {
      throw new IllegalArgumentException("under swap2 the brains make the opening: drop openings");
    }
    List<List<Point>> listed;
    if (name.equals(NONE)) {
      listed = List.of(List.of());
    } else if (settings.has("openings")) {
      listed = read(settings.path("openings").orElseThrow(), settings.rows(), rules, moveCap);
    } else {
      List<List<Point>> first = BuiltInOpenings.firstBook(rules.size());
      boolean hadFirst = fingerprint(first).equals(earlier);
      listed = hadFirst ? first : BuiltInOpenings.forBoard(rules.size(), moveCap);
    }
    return new OpeningBook(listed, settings, rules);
  }

  /** Refuses an opening that leaves nothing to play. */
  private static List<List<Point>> read(Path file, Rows rows, GameRules rules, int moveCap)
      throws IOException {
    List<List<Point>> openings = Openings.read(file, rules.size(), rows);
    GameState empty = GameState.start(rules);
    for (int i = 0; i < openings.size(); i++) {
      try {
        List<Point> stones = openings.get(i);
        if (empty.afterPoints(stones).isOver() || (moveCap > 0 && stones.size() >= moveCap)) {
          throw new IllegalArgumentException(
              "the game is already over under " + rules.rule().label());
        }
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(
            file + ": opening " + (i + 1) + ": " + e.getMessage(), e);
      }
    }
    return openings;
  }

  /** With symmetry, each opening is turned anew every time that it comes round. */
  List<Point> forRound(int round) {
    int place = round % openings.size();
    Symmetry turn = turns.get((place + round / openings.size()) % turns.size());
    return openings.get(place).stream().map(turn::apply).toList();
  }

  /** How many rounds there are before an opening comes again as it was. */
  int rounds() {
    return openings.size() * turns.size();
  }

  void describe(Map<String, String> settings) {
    settings.put("openings", fingerprint);
    if (seed != UNSHUFFLED) {
      settings.put("shuffle", Long.toString(seed));
    }
    if (turns.size() > 1) {
      settings.put("symmetry", "true");
    }
  }

  /** Names the content, so that a moved file is the same book and an edited one is not. */
  private static String fingerprint(List<List<Point>> openings) {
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
