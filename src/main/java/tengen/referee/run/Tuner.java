package tengen.referee.run;

import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tengen.records.TextFiles;
import tengen.records.match.Json;
import tengen.referee.driver.Entrant;
import tengen.referee.report.Watch;
import tengen.referee.results.Parameter;
import tengen.referee.results.Standings;
import tengen.referee.results.TuningPath;
import tengen.stats.Spsa.Range;

/** Fits a brain's numeric INFO options in a run against itself, and then tests the result. */
public final class Tuner {
  static final String RESULT_FILE = "tuned.json";

  private static final int DEFAULT_GAMES = 2000;
  private static final int DEFAULT_FINAL_GAMES = 200;
  private static final int MAX_GAMES = 2_000_000;
  private static final int MAX_PARAMETERS = 500;

  /** The referee sends these itself, and holds a brain to what it sent. */
  private static final Set<String> OWN_KEYS =
      Set.of("rule", "timeout_turn", "timeout_match", "time_left", "max_memory", "game_type");

  private final Entries entries;
  private final Settings settings;
  private final PrintWriter out;

  /** The file of the result. */
  private record Result(int version, int games, Map<String, BigDecimal> values) {}

  private Tuner(Entries entries, PrintWriter out) {
    this.entries = entries;
    this.settings = entries.settings();
    this.out = out;
  }

  /** Plays whatever is still to be played, and prints the progress and the result. */
  public static void tune(Entries entries, PrintWriter out) throws IOException {
    try (Watch watch = Run.watch(entries.settings())) {
      new Tuner(entries, out).tune(watch);
    }
  }

  private void tune(@Nullable Watch watch) throws IOException {
    requireSense();
    int games = settings.integer("games", DEFAULT_GAMES, 2, MAX_GAMES);
    int finalGames = settings.integer("final-games", DEFAULT_FINAL_GAMES, 0, MAX_GAMES);
    Entries trials = between(Entries.forTuning(), "Plus", List.of(), "Minus", List.of());
    trials.set("games", Integer.toString(games));
    entries.parameters().forEach(trials::addParameter);
    requireAcceptance(Tournament.of(trials, ""));

    Optional<TuningPath> path = new Run(trials, out, watch).play().flatMap(Standings::tuning);
    if (path.isEmpty()) {
      return;
    }
    List<String> tuned = path.get().result();
    Optional<Path> directory = settings.path("out");
    if (directory.isPresent()) {
      Result result = new Result(1, games, path.get().values());
      TextFiles.write(directory.get().resolve(RESULT_FILE), Json.indented(result));
    }
    if (finalGames > 0) {
      out.println();
      Entries match = between(Entries.forMatch(), "Tuned", tuned, "Start", info(Range::start));
      match.set("games", Integer.toString(finalGames));
      // In another order, so that the result is not judged on just the openings that formed it.
      match.set("shuffle", Long.toString(settings.number("shuffle", 0, 0, Long.MAX_VALUE) ^ 1));
      directory.ifPresent(home -> match.set("out", home.resolve("final-" + games).toString()));
      new Run(match, out, watch).play();
    }
    out.println(
        tuned.stream().collect(Collectors.joining("' --with 'info=", "Tuned: --with 'info=", "'")));
    out.flush();
  }

  private void requireSense() {
    List<Parameter> parameters = entries.parameters();
    if (parameters.isEmpty() || parameters.size() > MAX_PARAMETERS) {
      throw new IllegalArgumentException(
          ("a tuning needs 1 to " + MAX_PARAMETERS + " parameters: give each a [[parameter]] table")
              + " with name, start, min and max");
    }
    if (entries.engines().size() != 1) {
      throw new IllegalArgumentException("a tuning is of one engine: give --engine CMD once");
    }
    for (Parameter parameter : parameters) {
      if (OWN_KEYS.contains(parameter.name().toLowerCase(Locale.ROOT))) {
        throw new IllegalArgumentException(
            parameter.name() + " is the referee's to set, and cannot be tuned");
      }
    }
    if (settings.integer("games", 2, 2, MAX_GAMES) % 2 == 1) {
      throw settings.bad("games", "even, since a trial is a pair of games");
    }
  }

  /** A value that the brain turns down would leave both players alike, and the path random. */
  private void requireAcceptance(Tournament tournament) throws IOException {
    try (Progress progress = new Progress(out)) {
      Entrant brain =
          new Entrant(tournament.engines().get(0).spec(), tournament.conditions(), progress);
      String objection =
          brain.objection(
              Stream.<ToDoubleFunction<Range>>of(Range::min, Range::max, Range::start)
                  .flatMap(value -> info(value).stream())
                  .toList());
      if (objection != null) {
        throw new IllegalArgumentException(
            "sent each parameter's min, max and start, the brain " + objection);
      }
    }
  }

  private List<String> info(ToDoubleFunction<Range> value) {
    return entries.parameters().stream()
        .map(parameter -> parameter.info(value.applyAsDouble(parameter.range())))
        .toList();
  }

  /** Fills a run with the user's settings and the engine twice, each with a name and INFO lines. */
  private Entries between(
      Entries run, String first, List<String> firstInfo, String second, List<String> secondInfo) {
    run.settings().take(settings);
    enter(run, first, firstInfo);
    enter(run, second, secondInfo);
    return run;
  }

  private void enter(Entries run, String role, List<String> info) {
    Settings engine = Settings.forEngine().take(entries.engines().get(0));
    engine.add("name", engine.text("name").map(name -> name + " ").orElse("") + role);
    info.forEach(line -> engine.add("info", line));
    run.engines().add(engine);
  }
}
