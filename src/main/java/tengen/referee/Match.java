package tengen.referee;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import tengen.protocol.manager.EngineProcess;
import tengen.referee.Schedule.Shard;

/** A match or tournament: collects its settings, then plays it. The keys are in docs/referee.md. */
public final class Match {
  private static final int MAX_CONCURRENCY = 1024;

  /** How long Ctrl-C waits for the summary and the report. The games are safe either way. */
  private static final long WIND_DOWN_SECONDS = 20;

  private final Options options = Options.forTournament();
  private final List<Options> engines = new ArrayList<>();

  /** Takes settings and engines from a TOML file. Later calls override and add to them. */
  public void read(Path file) throws IOException {
    TournamentFile.read(file, options, engines);
  }

  /** Sets something for the tournament, or for all its engines. */
  public void set(String key, String value) {
    options.add(key, value);
  }

  /** Enters an engine by its command. */
  public void addEngine(String command) {
    engines.add(Options.forEngine());
    setForLastEngine("command", command);
  }

  /** Sets something for the engine that was entered last. */
  public void setForLastEngine(String key, String value) {
    if (engines.isEmpty()) {
      throw new IllegalArgumentException("the setting " + key + " must follow its --engine");
    }
    engines.get(engines.size() - 1).add(key, value);
  }

  /** Plays whatever is still to be played, and prints the progress and the result. */
  public void play(PrintWriter out) throws IOException {
    Tournament tournament = Tournament.of(options, engines);
    if (tournament.suspend() && !EngineProcess.canSuspend()) {
      throw new IllegalArgumentException("brains cannot be suspended on this system");
    }
    Shard shard = Shard.parse(options.text("shard").orElse("1/1"));
    int concurrency = options.integer("concurrency", 1, 1, MAX_CONCURRENCY);
    Path path = options.path("out").orElse(null);
    Progress progress = new Progress(out);
    Map<String, String> settings = tournament.describe();
    settings.put(Manifest.SHARD, shard.toString());
    try (ResultsDirectory directory = path == null ? null : ResultsDirectory.open(path)) {
      Optional<Manifest> earlier =
          directory == null ? Optional.empty() : directory.earlierRun(settings);
      Names names = Names.of(tournament);
      Manifest manifest = earlier.orElse(new Manifest(names.names(), settings));
      Standings standings = resume(manifest, earlier.isEmpty(), directory);
      announce(tournament, shard, standings, progress);
      Runner runner =
          new Runner(tournament, names.answersAbout(), standings, shard, directory, progress);
      CountDownLatch finished = new CountDownLatch(1);
      Thread hook = new Thread(() -> windDown(runner, finished, progress), "match-shutdown");
      Runtime.getRuntime().addShutdownHook(hook);
      try {
        runner.run(concurrency);
        progress.say(System.lineSeparator() + new Summary(standings).text());
        if (path != null) {
          Path page = path.resolve(ReportPage.FILE);
          Report.write(List.of(path), page);
          progress.say("Report: " + page);
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException("the match was interrupted");
      } finally {
        finished.countDown();
      }
    }
  }

  private static Standings resume(
      Manifest manifest, boolean isNew, @Nullable ResultsDirectory directory) throws IOException {
    Standings standings = new Standings(manifest);
    if (directory != null) {
      if (isNew) {
        manifest.write(directory.path());
      }
      directory.resume(standings);
    }
    return standings;
  }

  private static void announce(
      Tournament tournament, Shard shard, Standings standings, Progress progress) {
    progress.say(
        String.join(" vs ", standings.manifest().names())
            + (": " + tournament.rule().label() + " " + tournament.size())
            + (tournament.swap2() ? ", swap2" : "")
            + (", " + standings.schedule().games() + " games")
            + (shard.count() > 1 ? ", shard " + shard : "")
            + (standings.games() > 0 ? "; resuming after " + standings.games() : ""));
    int openings = tournament.book().openings().size();
    if (standings.schedule().rounds() > openings && !tournament.swap2()) {
      progress.note(
          ("the openings (" + openings + ") come round again; brains that repeat their games")
              + " will make the Elo interval look narrower than it is");
    }
    if (!EngineProcess.measuresMemory()) {
      progress.note("memory limits are sent to the brains, but only Linux lets them be enforced");
    }
  }

  /** Runs when the JVM exits. After a finished match it has nothing to do. */
  private static void windDown(Runner runner, CountDownLatch finished, Progress progress) {
    if (finished.getCount() == 0) {
      return;
    }
    runner.stop();
    try {
      finished.await(WIND_DOWN_SECONDS, TimeUnit.SECONDS);
      progress.say("Interrupted. Games in progress were not counted.");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
