package tengen.referee.results;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import tengen.referee.results.Plot.Level;
import tengen.stats.Elo;
import tengen.stats.Pentanomial;
import tengen.stats.Sprt;

/** A run's sequential test, of its first engine against its second, pair by distinct pair. */
public final class SprtPath {
  /** The value of the setting sprt-model for normalised Elo. */
  public static final String NORMALISED = "normalised";

  private static final String NUMBER = "[+-]?\\d+(\\.\\d+)?";

  private final Sprt sprt;
  private final List<Pentanomial> path = new ArrayList<>(List.of(Pentanomial.EMPTY));

  SprtPath(Sprt sprt) {
    this.sprt = sprt;
  }

  /** The test that the settings sprt, alpha, beta and sprt-model describe, if any. */
  public static Optional<Sprt> parse(Map<String, String> settings) {
    String text = settings.getOrDefault("sprt", "");
    if (text.isEmpty()) {
      return Optional.empty();
    }
    if (!text.matches(NUMBER + "\\s*,\\s*" + NUMBER)) {
      throw new IllegalArgumentException("sprt must be ELO0,ELO1, such as 0,5, not '" + text + "'");
    }
    String usual = Double.toString(Sprt.USUAL_ERROR);
    int comma = text.indexOf(',');
    return Optional.of(
        new Sprt(
            Double.parseDouble(text.substring(0, comma)),
            Double.parseDouble(text.substring(comma + 1)),
            Double.parseDouble(settings.getOrDefault("alpha", usual)),
            Double.parseDouble(settings.getOrDefault("beta", usual)),
            NORMALISED.equals(settings.get("sprt-model"))));
  }

  void update(Pentanomial pairs) {
    if (pairs.pairs() == path.size()) {
      path.add(pairs);
    }
  }

  public boolean isDecided() {
    return sprt.verdict(pairs()) != Sprt.Verdict.UNDECIDED;
  }

  String llr() {
    return String.format(Locale.ROOT, "LLR %.2f", sprt.llr(pairs()));
  }

  List<String> remarks() {
    Sprt.Verdict verdict = sprt.verdict(pairs());
    List<String> lines = new ArrayList<>();
    Elo.normalised(pairs())
        .filter(elo -> sprt.normalised())
        .ifPresent(elo -> lines.add("Normalised Elo " + Tally.describe(elo)));
    lines.add(
        String.format(
            Locale.ROOT,
            "%s: %s (%.2f, %.2f), %s",
            title(),
            llr(),
            sprt.lowerBound(),
            sprt.upperBound(),
            verdict == Sprt.Verdict.UNDECIDED ? "undecided" : verdict + " accepted"));
    return lines;
  }

  Plot plot() {
    List<Level> levels =
        List.of(
            new Level(sprt.lowerBound(), String.format(Locale.ROOT, "H0 %.2f", sprt.lowerBound())),
            new Level(sprt.upperBound(), String.format(Locale.ROOT, "H1 %.2f", sprt.upperBound())),
            new Level(0, "0"));
    return Plot.of(title() + ": " + llr(), levels, path.size() - 1, at -> sprt.llr(path.get(at)));
  }

  private String title() {
    return ("SPRT [" + sprt.elo0() + ", " + sprt.elo1() + "]")
        + (sprt.normalised() ? " in normalised Elo" : "");
  }

  private Pentanomial pairs() {
    return path.get(path.size() - 1);
  }
}
