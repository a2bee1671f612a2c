package tengen.train.curve;

import java.math.BigDecimal;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;

/** One measure by millions of positions, as SVG. */
final class Chart {
  private static final int WIDTH = 640;
  private static final int HEIGHT = 260;
  private static final int LEFT = 56;
  private static final int MARGIN = 16;
  private static final int BOTTOM = 44;
  private static final int MOST_TICKS = 6;

  /** A figure and its interval, which may be empty. */
  record Dot(double millions, double value, double low, double high) {}

  private final StringBuilder svg = new StringBuilder();
  private final double mostX;
  private final double leastY;
  private final double mostY;

  private Chart(List<List<Dot>> series) {
    DoubleSummaryStatistics ys = new DoubleSummaryStatistics();
    double most = 0;
    for (Dot dot : series.stream().flatMap(List::stream).toList()) {
      ys.accept(dot.low());
      ys.accept(dot.high());
      most = Math.max(most, dot.millions());
    }
    double room = Math.max((ys.getMax() - ys.getMin()) / 10, Math.abs(ys.getMax()) / 100 + 1e-6);
    mostX = Math.max(most, 1e-6) * 1.03;
    leastY = ys.getMin() - room;
    mostY = ys.getMax() + room;
  }

  /** At least one series has a dot. Series take the style classes s0, s1 and s2 in turn. */
  static String of(String title, List<List<Dot>> series) {
    Chart chart = new Chart(series);
    chart.add("<svg viewBox='0 0 %d %d' role='img' aria-label='%s'>", WIDTH, HEIGHT, title);
    chart.axes();
    for (int i = 0; i < series.size(); i++) {
      chart.add("<g class='s%d'>", i % 3);
      chart.plot(series.get(i));
      chart.add("</g>");
    }
    return chart.svg + "</svg>\n";
  }

  private void axes() {
    for (BigDecimal tick : ticks(leastY, mostY)) {
      double y = y(tick.doubleValue());
      add("<path class='grid' d='M%d %.1fH%d'/>", LEFT, y, WIDTH - MARGIN);
      add("<text x='%d' y='%.1f' text-anchor='end'>%s</text>", LEFT - 6, y + 4, text(tick));
    }
    for (BigDecimal tick : ticks(0, mostX)) {
      double x = x(tick.doubleValue());
      add("<text x='%.1f' y='%d' text-anchor='middle'>%s</text>", x, HEIGHT - 26, text(tick));
    }
    add("<text x='%d' y='%d' text-anchor='middle'>million positions</text>", WIDTH / 2, HEIGHT - 6);
  }

  private void plot(List<Dot> dots) {
    add("<polyline points='");
    dots.forEach(dot -> add("%.1f,%.1f ", x(dot.millions()), y(dot.value())));
    add("'/>");
    for (Dot dot : dots) {
      double x = x(dot.millions());
      add("<path class='interval' d='M%.1f %.1fV%.1f'/>", x, y(dot.low()), y(dot.high()));
      add("<circle cx='%.1f' cy='%.1f' r='2.5'/>", x, y(dot.value()));
    }
  }

  /** Multiples of 1, 2 or 5 times a power of ten. */
  private static List<BigDecimal> ticks(double from, double to) {
    double least = (to - from) / MOST_TICKS;
    int power = (int) Math.floor(Math.log10(least));
    double leading = least / Math.pow(10, power);
    BigDecimal step = BigDecimal.valueOf(leading <= 2 ? 2 : leading <= 5 ? 5 : 10, -power);
    return LongStream.rangeClosed(
            (long) Math.ceil(from / step.doubleValue()), (long) Math.floor(to / step.doubleValue()))
        .mapToObj(count -> step.multiply(BigDecimal.valueOf(count)))
        .toList();
  }

  private static String text(BigDecimal tick) {
    return tick.stripTrailingZeros().toPlainString();
  }

  private double x(double millions) {
    return LEFT + millions / mostX * (WIDTH - LEFT - MARGIN);
  }

  private double y(double value) {
    return MARGIN + (mostY - value) / (mostY - leastY) * (HEIGHT - MARGIN - BOTTOM);
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private void add(String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values));
  }
}
