package tengen.referee;

import java.io.PrintWriter;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import tengen.referee.GameRecord.Evidence;
import tengen.referee.Standings.Entrant;

/** What the user sees while games are played: plain lines, which suit a log file too. */
final class Progress {
  private static final long INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(1);
  private static final int MAX_NOTES = 20;
  private static final int MAX_QUOTE = 200;

  /** Control and format characters, but for the two joiners that scripts and emoji need. */
  private static final String CONTROLS = "[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}&&[^\\x{200C}\\x{200D}]]+";

  private final PrintWriter out;
  private final Set<String> notes = new HashSet<>();
  private long startNanos;
  private long shownNanos;
  private int playedBefore;
  private int total;

  Progress(PrintWriter out) {
    this.out = out;
  }

  /** Text from a brain, made safe for one line of a terminal. */
  static String printable(String text) {
    String line = text.replaceAll(CONTROLS, " ").strip();
    return line.codePointCount(0, line.length()) <= MAX_QUOTE
        ? line
        : line.substring(0, line.offsetByCodePoints(0, MAX_QUOTE)) + "...";
  }

  /** The last line that a brain wrote to stderr, ready to be added to a sentence. */
  static String lastWords(String stderr) {
    List<String> lines = stderr.strip().lines().toList();
    return lines.isEmpty() ? "" : "; stderr ends: " + printable(lines.get(lines.size() - 1));
  }

  synchronized void say(String line) {
    out.println(line);
    out.flush();
  }

  /** Says something once, however often it happens. */
  synchronized void note(String line) {
    if (notes.size() < MAX_NOTES && notes.add(line)) {
      say("note: " + line);
    }
  }

  synchronized void start(int played, int total) {
    this.playedBefore = played;
    this.total = total;
    startNanos = System.nanoTime();
    shownNanos = startNanos - INTERVAL_NANOS;
  }

  void forfeit(GameRecord game, String consequence) {
    Evidence evidence = game.evidence();
    say(
        String.format(
            "Game %s: %s %s (%s): %s%s",
            game.number(),
            game.loser(),
            consequence,
            game.reason().label(),
            printable(game.detail()),
            evidence == null ? "" : lastWords(evidence.stderr())));
  }

  /** Shows the score, at most once a second. */
  synchronized void update(Standings standings) {
    long now = System.nanoTime();
    int played = standings.games();
    if (now - shownNanos < INTERVAL_NANOS || played >= total) {
      return;
    }
    shownNanos = now;
    boolean duel = standings.entrants().size() == 2;
    Entrant shown = standings.entrants().get(duel ? 0 : standings.ranking().get(0));
    Tally tally = shown.total();
    String llr =
        standings
            .manifest()
            .sprt()
            .map(sprt -> String.format(Locale.ROOT, "LLR %.2f  at most ", sprt.llr(tally.pairs())))
            .orElse("");
    double seconds = (now - startNanos) / 1e9 / (played - playedBefore) * (total - played);
    say(
        String.join(
            "  ",
            played + "/" + total,
            shown.name() + (duel ? " " : " leads ") + tally.record(),
            tally.percent(),
            "Elo " + tally.elo(),
            llr + duration(Math.round(seconds)) + " to go"));
  }

  static String duration(long seconds) {
    return String.format(
        Locale.ROOT, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
  }
}
