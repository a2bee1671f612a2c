package tengen.referee;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.stats.Sprt;

/**
 * Every setting that shapes the games, checked. Times are in milliseconds.
 *
 * @param games for each pairing
 * @param moveCap the number of stones at which a game is drawn; 0 for none
 * @param fresh whether every game starts new processes
 */
record Tournament(
    List<EngineSpec> engines,
    Rule rule,
    Size size,
    int games,
    boolean gauntlet,
    OpeningBook book,
    boolean swap2,
    int moveCap,
    int tolerance,
    int startTime,
    boolean suspend,
    boolean fresh,
    @Nullable Sprt sprt) {

  private static final int DEFAULT_SIZE = 15;
  private static final int DEFAULT_GAMES = 10;
  private static final int DEFAULT_SPRT_GAMES = 100_000;
  private static final int RENJU_MOVE_CAP = 200;
  private static final int DEFAULT_TOLERANCE = 1000;
  private static final int DEFAULT_START_TIME = 10_000;
  private static final int MAX_ENGINES = 200;
  private static final int SWAP2_STONES = 6;
  private static final int MAX = Integer.MAX_VALUE;

  static Tournament of(Options options, List<Options> entrants) throws IOException {
    if (entrants.size() < 2 || entrants.size() > MAX_ENGINES) {
      throw new IllegalArgumentException(
          "a match needs 2 to " + MAX_ENGINES + " engines: give --engine CMD for each");
    }
    List<EngineSpec> engines = entrants.stream().map(e -> EngineSpec.of(e.over(options))).toList();
    Rule rule = options.text("rule").map(Rule::parse).orElse(Rule.FREESTYLE);
    Size size = Size.square(options.integer("size", DEFAULT_SIZE, Size.MIN_SIDE, Size.MAX_SIDE));
    int moveCap = options.integer("move-cap", rule == Rule.RENJU ? RENJU_MOVE_CAP : 0, 0, MAX);
    if (moveCap > 0 && moveCap <= SWAP2_STONES) {
      throw options.bad("move-cap", "0 for none, or more than " + SWAP2_STONES);
    }
    Sprt sprt = options.text("sprt").map(Tournament::parseSprt).orElse(null);
    if (sprt != null && engines.size() != 2) {
      throw new IllegalArgumentException("an SPRT compares exactly two engines");
    }
    boolean swap2 = isSwap2(options);
    return new Tournament(
        engines,
        rule,
        size,
        options.integer("games", sprt == null ? DEFAULT_GAMES : DEFAULT_SPRT_GAMES, 1, MAX),
        options.flag("gauntlet"),
        swap2 ? OpeningBook.EMPTY_BOARD : book(options, rule, size, moveCap),
        swap2,
        moveCap,
        options.integer("tolerance", DEFAULT_TOLERANCE, 0, MAX),
        options.integer("start-time", DEFAULT_START_TIME, 1, MAX),
        options.flag("suspend"),
        options.flag("fresh"),
        sprt);
  }

  private static boolean isSwap2(Options options) {
    String name = options.text("opening-rule").orElse("fixed").toLowerCase(Locale.ROOT);
    if (!name.equals("fixed") && !name.equals("swap2")) {
      throw options.bad("opening-rule", "fixed or swap2");
    }
    if (name.equals("swap2")
        && !options.text("openings").orElse(OpeningBook.NONE).equals(OpeningBook.NONE)) {
      throw new IllegalArgumentException("under swap2 the brains make the opening: drop openings");
    }
    return name.equals("swap2");
  }

  private static OpeningBook book(Options options, Rule rule, Size size, int moveCap)
      throws IOException {
    Optional<Path> file = options.path("openings");
    if (file.isEmpty()) {
      return OpeningBook.builtIn(size);
    }
    return options.text("openings").orElse("").equals(OpeningBook.NONE)
        ? OpeningBook.EMPTY_BOARD
        : OpeningBook.read(file.get(), rule, size, moveCap);
  }

  static Sprt parseSprt(String text) {
    if (!text.matches("[+-]?\\d+(\\.\\d+)?\\s*,\\s*[+-]?\\d+(\\.\\d+)?")) {
      throw new IllegalArgumentException("sprt must be ELO0,ELO1, such as 0,5, not '" + text + "'");
    }
    int comma = text.indexOf(',');
    return new Sprt(
        Double.parseDouble(text.substring(0, comma)),
        Double.parseDouble(text.substring(comma + 1)));
  }

  /** The settings as text, to be stored with the results and compared on a later run. */
  Map<String, String> describe() {
    Map<String, String> settings = new LinkedHashMap<>();
    settings.put("rule", rule.label());
    settings.put("size", Integer.toString(size.width()));
    settings.put("games", Integer.toString(games));
    settings.put("gauntlet", Boolean.toString(gauntlet));
    settings.put("opening-rule", swap2 ? "swap2" : "fixed");
    settings.put("openings", book.fingerprint());
    settings.put("move-cap", Integer.toString(moveCap));
    settings.put("tolerance", Integer.toString(tolerance));
    settings.put("start-time", Integer.toString(startTime));
    settings.put("suspend", Boolean.toString(suspend));
    settings.put("fresh", Boolean.toString(fresh));
    settings.put("sprt", sprt == null ? "" : sprt.elo0() + "," + sprt.elo1());
    settings.put("engines", Integer.toString(engines.size()));
    for (int i = 0; i < engines.size(); i++) {
      engines.get(i).describe("engine " + (i + 1) + " ", settings);
    }
    return settings;
  }
}
