package tengen.referee.results;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import tengen.records.match.Manifest;
import tengen.records.match.MatchGame;
import tengen.referee.results.Plot.Level;
import tengen.rules.Stone;
import tengen.stats.Spsa;
import tengen.stats.Spsa.Range;

/**
 * Where a tuning stands. A pair of games is one trial, and the path follows from the games in the
 * order of their log, so a run needs no other state to resume.
 */
public final class TuningPath {
  /** The estimate is this close to an end of its range, in steps, when that is worth a remark. */
  private static final double NEAR_AN_END = 0.25;

  private final List<Parameter> parameters;
  private final Spsa spsa;

  /** For each pair begun, both engines' INFO lines: its two games must have the same. */
  private final Map<Integer, List<List<String>>> begun = new HashMap<>();

  private final Map<Integer, Integer> firstHalfPoints = new HashMap<>();

  private TuningPath(List<Parameter> parameters, double rate, long seed) {
    this.parameters = parameters;
    this.spsa = new Spsa(parameters.stream().map(Parameter::range).toList(), rate, seed);
  }

  /** Empty if the run is no tuning. */
  static Optional<TuningPath> of(Manifest manifest) {
    List<Parameter> parameters =
        IntStream.iterate(0, i -> i + 1)
            .mapToObj(i -> manifest.setting(Parameter.key(i)))
            .takeWhile(text -> !text.isEmpty())
            .map(Parameter::parse)
            .toList();
    return parameters.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new TuningPath(
                parameters,
                Double.parseDouble(manifest.setting("rate")),
                Long.parseLong(manifest.setting("seed"))));
  }

  /** The INFO lines of engine 0 or 1 for both games of a pair. */
  public List<String> info(int pair, int engine) {
    return begun
        .computeIfAbsent(
            pair, unused -> List.of(info(spsa.values(pair, true)), info(spsa.values(pair, false))))
        .get(engine);
  }

  /** Counts a game in which engine 0 had this side. */
  void add(MatchGame game, Stone side) {
    Integer other = firstHalfPoints.remove(game.pair());
    if (other == null) {
      firstHalfPoints.put(game.pair(), game.halfPoints(side));
      begun.put(game.pair(), List.of(game.info(side), game.info(side.opponent())));
    } else {
      begun.remove(game.pair());
      spsa.learn(game.pair(), other + game.halfPoints(side) - 2);
    }
  }

  /** The INFO lines that set the result so far. */
  public List<String> result() {
    return info(places().mapToDouble(spsa::estimate).toArray());
  }

  /** The result so far, by name. */
  public Map<String, BigDecimal> values() {
    Map<String, BigDecimal> values = new LinkedHashMap<>();
    places().forEach(i -> values.put(parameters.get(i).name(), new BigDecimal(estimate(i))));
    return values;
  }

  List<List<String>> table() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Parameter", "Start", "Tuned", "Min", "Max"));
    for (int i = 0; i < parameters.size(); i++) {
      Parameter parameter = parameters.get(i);
      Range range = parameter.range();
      rows.add(
          List.of(
              parameter.name(),
              parameter.format(range.start()),
              estimate(i),
              parameter.format(range.min()),
              parameter.format(range.max())));
    }
    return rows;
  }

  List<String> remarks() {
    return places()
        .filter(this::wentToAnEnd)
        .mapToObj(i -> parameters.get(i).name() + " went to an end of its range: try a wider one")
        .toList();
  }

  private boolean wentToAnEnd(int index) {
    Range range = parameters.get(index).range();
    double value = spsa.estimate(index);
    double near = NEAR_AN_END * range.step();
    return Math.min(value - range.min(), range.max() - value) < near
        && Math.abs(value - range.start()) > near;
  }

  List<Plot> plots() {
    return places().mapToObj(this::plot).toList();
  }

  private Plot plot(int index) {
    Parameter parameter = parameters.get(index);
    Range range = parameter.range();
    List<Level> levels =
        DoubleStream.of(range.min(), range.max(), range.start())
            .mapToObj(value -> new Level(value, parameter.format(value)))
            .toList();
    String title = parameter.name() + ": " + estimate(index);
    return Plot.of(title, levels, spsa.trials(), trials -> spsa.at(trials, index));
  }

  private String estimate(int index) {
    return parameters.get(index).format(spsa.estimate(index));
  }

  private List<String> info(double[] values) {
    return places().mapToObj(i -> parameters.get(i).info(values[i])).toList();
  }

  private IntStream places() {
    return IntStream.range(0, parameters.size());
  }
}
