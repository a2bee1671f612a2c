package tengen.referee.run;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tengen.records.match.MatchGame;
import tengen.referee.driver.BrainText;
import tengen.referee.driver.Onlooker;
import tengen.referee.results.Standings;
import tengen.referee.results.StandingsText;

/** What the user sees while games are played: plain lines, which suit a log file too. */
final class Progress implements Onlooker, AutoCloseable {
  private static final long INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(1);
  private static final int MAX_NOTES = 40;

  private final PrintWriter out;
  private final Set<String> notes = new HashSet<>();
  private @Nullable ConversationLog log;
  private long startNanos;
  private long shownNanos;
  private int playedBefore;
  private int total;

  Progress(PrintWriter out) {
    this.out = out;
  }

  void keepConversations(Path directory) throws IOException {
    log = new ConversationLog(directory, this::say);
  }

  @Override
  public Optional<Consumer<String>> conversation(String heading) {
    return Optional.ofNullable(log).map(file -> line -> file.add(heading, line));
  }

  synchronized void say(String line) {
    out.println(line);
    out.flush();
  }

  /** Says something once, however often it happens. */
  @Override
  public synchronized void note(String line) {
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

  void forfeit(MatchGame game, String consequence) {
    say(
        String.format(
            "Game %s: %s %s (%s): %s%s",
            game.number(),
            game.loser(),
            consequence,
            game.reason(),
            BrainText.printable(Objects.requireNonNullElse(game.detail(), "")),
            BrainText.lastWords(Objects.requireNonNullElse(game.stderr(), ""))));
  }

  /** Shows the score, at most once a second. */
  synchronized void update(Standings standings) {
    long now = System.nanoTime();
    int played = standings.games();
    if (now - shownNanos < INTERVAL_NANOS || played >= total) {
      return;
    }
    shownNanos = now;
    long seconds =
        Math.round((now - startNanos) / 1e9 / (played - playedBefore) * (total - played));
    say(
        String.format(
            Locale.ROOT,
            "%d/%d  %s  %s%d:%02d:%02d to go",
            played,
            total,
            new StandingsText(standings).brief(),
            standings.test().isPresent() ? "at most " : "",
            seconds / 3600,
            seconds / 60 % 60,
            seconds % 60));
  }

  @Override
  public void close() throws IOException {
    if (log != null) {
      log.close();
    }
  }
}
