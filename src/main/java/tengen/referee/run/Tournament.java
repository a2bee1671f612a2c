package tengen.referee.run;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tengen.game.GameRules;
import tengen.game.opening.OpeningRule;
import tengen.protocol.manager.EngineProcess;
import tengen.referee.driver.Conditions;
import tengen.referee.results.Parameter;
import tengen.referee.results.Schedule;
import tengen.referee.results.SprtPath;
import tengen.referee.results.Standings;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.stats.Sprt;

/**
 * Every setting of a run, checked.
 *
 * @param moveCap the number of stones at which a game is drawn; 0 for none
 * @param fresh whether every game starts new processes
 * @param description the settings that shape the games, but for the engines' own
 */
record Tournament(
    List<EngineEntry> engines,
    Conditions conditions,
    OpeningBook book,
    int moveCap,
    Adjudication adjudication,
    boolean fresh,
    Shard shard,
    int concurrency,
    Map<String, String> description) {

  private static final int DEFAULT_SIZE = 15;
  private static final int DEFAULT_GAMES = 10;
  private static final int DEFAULT_SPRT_GAMES = 100_000;
  private static final int RENJU_MOVE_CAP = 200;
  private static final int DEFAULT_TOLERANCE = 1000;
  private static final int DEFAULT_START_TIME = 10_000;
  private static final int MAX_ENGINES = 200;
  private static final int MAX_CONCURRENCY = 1024;
  private static final int MAX_RATE = 100;
  private static final int SWAP2_STONES = 6;
  private static final int MAX = Integer.MAX_VALUE;

  /** The earlier openings are those of the run that is being resumed; empty if there is none. */
  static Tournament of(Entries entries, String earlierOpenings) throws IOException {
    Settings settings = entries.settings();
    int count = entries.engines().size();
    if (count < 2 || count > MAX_ENGINES) {
      throw new IllegalArgumentException(
          "a match needs 2 to " + MAX_ENGINES + " engines: give --engine CMD for each");
    }
    Conditions conditions = conditions(settings);
    GameRules rules = conditions.rules();
    int usualCap = rules.rule() == Rule.RENJU ? RENJU_MOVE_CAP : 0;
    int moveCap = settings.integer("move-cap", usualCap, 0, MAX);
    if (moveCap > 0 && moveCap <= SWAP2_STONES) {
      throw settings.bad("move-cap", "0 for none, or more than " + SWAP2_STONES);
    }
    if (settings.has("sprt") && count != 2) {
      throw new IllegalArgumentException("an SPRT compares exactly two engines");
    }
    Tournament tournament =
        new Tournament(
            entries.engines().stream().map(own -> EngineEntry.of(own.over(settings))).toList(),
            conditions,
            OpeningBook.of(settings, rules, moveCap, earlierOpenings),
            moveCap,
            Adjudication.of(settings),
            settings.flag("fresh"),
            Shard.parse(settings.text("shard").orElse("1/1")),
            settings.integer("concurrency", 1, 1, MAX_CONCURRENCY),
            new LinkedHashMap<>());
    tournament.describe(settings);
    describeTest(settings, tournament.description);
    describeTuning(entries, tournament.description);
    return tournament;
  }

  private static Conditions conditions(Settings settings) {
    if (settings.flag("suspend") && !EngineProcess.canSuspend()) {
      throw new IllegalArgumentException("brains cannot be suspended on this system");
    }
    Rule rule = settings.text("rule").map(Rule::parse).orElse(Rule.FREESTYLE);
    Size size = Size.square(settings.integer("size", DEFAULT_SIZE, Size.MIN_SIDE, Size.MAX_SIDE));
    boolean swap2 = settings.choice("opening-rule", "fixed", "swap2").equals("swap2");
    return new Conditions(
        GameRules.of(rule, size).withOpening(swap2 ? OpeningRule.SWAP2 : OpeningRule.FREE),
        settings.integer("tolerance", DEFAULT_TOLERANCE, 0, MAX),
        settings.integer("start-time", DEFAULT_START_TIME, 1, MAX),
        settings.flag("suspend"),
        settings.flag("keep-search"));
  }

  boolean isSwap2() {
    return conditions.rules().opening() == OpeningRule.SWAP2;
  }

  /**
   * A setting that earlier releases lacked is left out at its default, so that their runs match.
   */
  private void describe(Settings settings) {
    int usualGames = settings.has("sprt") ? DEFAULT_SPRT_GAMES : DEFAULT_GAMES;
    description.put("rule", conditions.rules().rule().label());
    description.put("size", Integer.toString(conditions.rules().size().width()));
    int games = settings.integer("games", usualGames, 1, Schedule.MAX_GAMES);
    description.put("games", Integer.toString(games));
    description.put("gauntlet", Boolean.toString(settings.flag("gauntlet")));
    description.put("opening-rule", isSwap2() ? "swap2" : "fixed");
    book.describe(description);
    description.put("move-cap", Integer.toString(moveCap));
    adjudication.describe(description);
    description.put("tolerance", Integer.toString(conditions.toleranceMillis()));
    description.put("start-time", Integer.toString(conditions.startMillis()));
    description.put("suspend", Boolean.toString(conditions.suspend()));
    description.put("fresh", Boolean.toString(fresh));
    description.put(Standings.SHARD, shard.toString());
  }

  private static void describeTest(Settings settings, Map<String, String> description) {
    settings.requireFor("sprt", "alpha", "beta", "sprt-model");
    if (settings.text("sprt").filter(String::isEmpty).isPresent()) {
      throw settings.bad("sprt", "ELO0,ELO1, such as 0,5");
    }
    description.put("sprt", settings.text("sprt").orElse(""));
    for (String key : List.of("alpha", "beta")) {
      double chance = settings.positive(key, Sprt.USUAL_ERROR, 1);
      if (chance != Sprt.USUAL_ERROR) {
        description.put(key, Double.toString(chance));
      }
    }
    if (!settings.choice("sprt-model", "logistic", "normalised", "normalized").equals("logistic")) {
      description.put("sprt-model", SprtPath.NORMALISED);
    }
    SprtPath.parse(description)
        .ifPresent(sprt -> description.put("sprt", sprt.elo0() + "," + sprt.elo1()));
  }

  private static void describeTuning(Entries entries, Map<String, String> description) {
    List<Parameter> parameters = entries.parameters();
    if (!parameters.isEmpty()) {
      Settings settings = entries.settings();
      description.put("rate", Double.toString(settings.positive("rate", 1, MAX_RATE)));
      description.put("seed", Long.toString(settings.number("seed", 1, 0, MAX)));
    }
    for (int i = 0; i < parameters.size(); i++) {
      description.put(Parameter.key(i), parameters.get(i).toString());
    }
  }
}
