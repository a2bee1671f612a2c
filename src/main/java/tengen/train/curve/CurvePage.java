package tengen.train.curve;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** The learning curve as one page with no script, which reloads itself as the run goes on. */
public final class CurvePage {
  private static final String HEAD =
      """
      <!doctype html>
      <html lang="en"><meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="refresh" content="60">
      <title>Tengen's learning curve</title>
      <style>
      :root { color-scheme: light dark }
      body { font: 16px/1.4 system-ui, sans-serif; max-width: 44rem; margin: 1rem auto; padding: 0 1rem }
      text { font-size: 13px; fill: currentColor }
      .grid { stroke: #8884 }
      .s0 { color: #2a78c8 } .s1 { color: #d2691e } .s2 { color: #2e9b57 }
      polyline, .interval { fill: none; stroke: currentColor } .interval { opacity: .4 }
      circle { fill: currentColor }
      .scroll { overflow-x: auto }
      th, td { padding: .1rem .5rem; text-align: right; white-space: nowrap }
      </style>
      <h1>Learning curve</h1>
      """;

  private CurvePage() {}

  /** From at least one generation, the oldest first. */
  public static String of(List<Measurement> curve) {
    return HEAD
        + elo(curve)
        + loss("Held-out value loss", curve, Measurement.HeldOut::value)
        + loss("Held-out policy loss", curve, Measurement.HeldOut::policy)
        + "<p>The losses are on each generation's own window of games, which get harder to predict"
        + " as play improves.</p>\n"
        + table(curve);
  }

  private static String elo(List<Measurement> curve) {
    Map<String, List<Chart.Dot>> series = new LinkedHashMap<>();
    for (Measurement each : curve) {
      Rating elo = each.elo();
      series
          .computeIfAbsent(name(each), key -> new ArrayList<>())
          .add(new Chart.Dot(millions(each), elo.estimate(), elo.low(), elo.high()));
    }
    List<String> legend = new ArrayList<>();
    for (String opponent : series.keySet()) {
      legend.add("<b class='s" + legend.size() % 3 + "'>" + opponent + "</b>");
    }
    return "<h2>Elo against fixed networks</h2>\n<p>At equal nodes, with 95% intervals, against "
        + String.join(", then ", legend)
        + ".</p>\n"
        + Chart.of("Elo", List.copyOf(series.values()));
  }

  private static String loss(
      String title, List<Measurement> curve, ToDoubleFunction<Measurement.HeldOut> figure) {
    List<Chart.Dot> dots = new ArrayList<>();
    for (Measurement each : curve) {
      if (each.heldOut() != null) {
        double loss = figure.applyAsDouble(each.heldOut());
        dots.add(new Chart.Dot(millions(each), loss, loss, loss));
      }
    }
    return dots.isEmpty() ? "" : "<h2>" + title + "</h2>\n" + Chart.of(title, List.of(dots));
  }

  private static String table(List<Measurement> curve) {
    StringBuilder table =
        new StringBuilder(
            "<h2>Generations</h2>\n<div class='scroll'><table><tr><th>Generation<th>Positions"
                + "<th>Opponent<th>Games<th>Elo<th>Kept\n");
    for (int i = curve.size() - 1; i >= 0; i--) {
      Measurement each = curve.get(i);
      table.append(
          String.format(
              Locale.ROOT,
              "<tr><td>%d<td>%,d<td>%s<td>%d<td>%s<td>%s%n",
              each.generation(),
              each.positions(),
              name(each),
              each.games(),
              each.elo(),
              each.kept() ? "yes" : "no"));
    }
    return table + "</table></div>\n";
  }

  /** The run names its own files, but their records can be edited. */
  private static String name(Measurement measured) {
    return measured.opponent().replace("&", "&amp;").replace("<", "&lt;");
  }

  private static double millions(Measurement measured) {
    return measured.positions() / 1e6;
  }
}
