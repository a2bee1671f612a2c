package tengen.referee.run;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import tengen.protocol.manager.EngineProcess;
import tengen.records.match.Manifest;
import tengen.referee.driver.Entrant;
import tengen.referee.report.ReportPage;
import tengen.referee.report.Watch;
import tengen.referee.results.Standings;
import tengen.referee.results.StandingsText;
import tengen.rules.Rows;

/** One run, from its settings to its report. It plays whatever its directory still lacks. */
public final class Run {
  private static final int MAX_PORT = 65_535;

  /** How long Ctrl-C waits for the summary and the report. The games are safe either way. */
  private static final long WIND_DOWN_SECONDS = 20;

  private final Entries entries;
  private final PrintWriter out;
  private final @Nullable Watch watch;
  private volatile boolean interrupted;

  Run(Entries entries, PrintWriter out, @Nullable Watch watch) {
    this.entries = entries;
    this.out = out;
    this.watch = watch;
  }

  /** Prints the progress and the result. */
  public static void playMatch(Entries entries, PrintWriter out) throws IOException {
    try (Watch watch = watch(entries.settings())) {
      new Run(entries, out, watch).play();
    }
  }

  /** A server, if the settings ask for one. */
  static @Nullable Watch watch(Settings settings) throws IOException {
    settings.requireFor("watch", "port");
    int port = settings.integer("port", 0, 0, MAX_PORT);
    return settings.flag("watch") ? new Watch(port) : null;
  }

  /** The final standings; empty after Ctrl-C. */
  Optional<Standings> play() throws IOException {
    Settings settings = entries.settings();
    Path path = settings.path("out").orElse(null);
    Rows rows = settings.rows();
    boolean logged = settings.flag("log");
    if (logged && path == null) {
      throw new IllegalArgumentException("log needs out: the directory that it is kept in");
    }
    // Checked before the directory is made, so that a bad setting leaves nothing behind.
    Tournament tournament =
        Tournament.of(entries, earlierRun(path).map(run -> run.setting("openings")).orElse(""));
    try (ResultsDirectory directory = path == null ? null : ResultsDirectory.open(path);
        Progress progress = new Progress(out)) {
      Manifest earlier = earlierRun(path).orElse(null);
      Lineup lineup =
          path == null || earlier == null
              ? new Lineup(tournament)
              : new Lineup(tournament, earlier, path);
      if (logged && path != null) {
        progress.keepConversations(path);
      }
      List<Entrant> entrants = new ArrayList<>();
      for (EngineEntry engine : lineup.engines()) {
        entrants.add(new Entrant(engine.spec(), tournament.conditions(), progress));
      }
      Standings standings =
          new Standings(lineup.manifest(entrants.stream().map(Entrant::name).toList()));
      Path scratch = path == null ? Path.of(System.getProperty("java.io.tmpdir")) : path;
      ReportPage page =
          path == null && watch == null ? null : new ReportPage(standings, scratch, rows);
      // A page that is shown is the server's to close.
      try (ReportPage unshown = watch == null ? page : null) {
        Ledger ledger = new Ledger(standings, entrants, directory, page, progress);
        Runner runner = new Runner(tournament, ledger, progress);
        announce(tournament, standings, progress);
        if (watch != null && page != null) {
          watch.show(page, runner::boards);
          progress.say("Watch it at " + watch.url());
        }
        playOut(runner, progress, () -> conclude(standings, path, page, progress));
      }
      return interrupted ? Optional.empty() : Optional.of(standings);
    }
  }

  private static Optional<Manifest> earlierRun(@Nullable Path path) throws IOException {
    return path == null ? Optional.empty() : ResultsDirectory.earlierRun(path);
  }

  private static void announce(Tournament tournament, Standings standings, Progress progress) {
    Manifest manifest = standings.manifest();
    progress.say(
        String.join(" vs ", manifest.names())
            + (": " + manifest.setting("rule") + " " + manifest.size())
            + (tournament.isSwap2() ? ", swap2" : "")
            + (", " + standings.schedule().games() + " games")
            + (tournament.shard().count() > 1 ? ", shard " + tournament.shard() : "")
            + (standings.games() > 0 ? "; resuming after " + standings.games() : ""));
    int rounds = tournament.book().rounds();
    if (standings.schedule().rounds() > rounds
        && !tournament.isSwap2()
        && standings.tuning().isEmpty()) {
      progress.note(
          ("the openings come round again after " + 2L * rounds + " games;")
              + " a pair that repeats an earlier one counts in no interval or test");
    }
    if (!EngineProcess.measuresMemory()) {
      progress.note("memory limits are sent to the brains, but only Linux lets them be enforced");
    }
  }

  private static void conclude(
      Standings standings, @Nullable Path path, @Nullable ReportPage page, Progress progress)
      throws IOException {
    progress.say(System.lineSeparator() + new StandingsText(standings).text());
    if (path != null && page != null) {
      page.write(path.resolve(ReportPage.FILE));
      progress.say("Report: " + path.resolve(ReportPage.FILE));
    }
  }

  /** Plays, and then concludes, even if the JVM is told to exit meanwhile. */
  private void playOut(Runner runner, Progress progress, Closeable conclusion) throws IOException {
    CountDownLatch finished = new CountDownLatch(1);
    Thread hook = new Thread(() -> windDown(runner, finished, progress), "match-shutdown");
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      runner.run();
      conclusion.close();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the match was interrupted");
    } finally {
      finished.countDown();
    }
  }

  /** Runs when the JVM exits. After a finished run it has nothing to do. */
  private void windDown(Runner runner, CountDownLatch finished, Progress progress) {
    if (finished.getCount() == 0) {
      return;
    }
    interrupted = true;
    runner.abort();
    try {
      finished.await(WIND_DOWN_SECONDS, TimeUnit.SECONDS);
      progress.say("Interrupted. Games in progress were not counted.");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
