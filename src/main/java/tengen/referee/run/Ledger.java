package tengen.referee.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tengen.records.match.Json;
import tengen.records.match.Manifest;
import tengen.records.match.MatchGame;
import tengen.referee.driver.Entrant;
import tengen.referee.report.ReportPage;
import tengen.referee.results.Standings;

/** All that a run keeps: its standings, its files and its report. Any thread may call it. */
final class Ledger {
  private final Standings standings;
  private final List<Entrant> entrants;
  private final @Nullable ResultsDirectory directory;
  private final @Nullable ReportPage page;
  private final Progress progress;

  /** Counts the games that the directory holds. Only if they are sound is its manifest replaced. */
  Ledger(
      Standings standings,
      List<Entrant> entrants,
      @Nullable ResultsDirectory directory,
      @Nullable ReportPage page,
      Progress progress)
      throws IOException {
    this.standings = standings;
    this.entrants = entrants;
    this.directory = directory;
    this.page = page;
    this.progress = progress;
    if (directory != null) {
      directory.resume(this::count);
      standings.manifest().write(directory.path());
    }
  }

  Standings standings() {
    return standings;
  }

  List<Entrant> entrants() {
    return entrants;
  }

  void record(MatchGame game) throws IOException {
    String line = Json.line(game);
    synchronized (standings) {
      if (directory != null) {
        directory.append(line);
      }
      count(game, line);
    }
  }

  private void count(MatchGame game, String line) throws IOException {
    if (!standings.add(game)) {
      throw new IllegalArgumentException("game " + game.number() + " is there twice");
    }
    if (page != null) {
      page.add(game, line);
    }
  }

  /** Reports, and notes in the manifest, each program that is no longer what it was. */
  void checkPrograms() throws IOException {
    synchronized (standings) {
      Manifest manifest = standings.manifest();
      List<Map<String, String>> programs = new ArrayList<>();
      List<String> changes = new ArrayList<>();
      for (int engine = 0; engine < entrants.size(); engine++) {
        Map<String, String> checksums = new TreeMap<>(manifest.program(engine));
        checksums.putAll(entrants.get(engine).files().checksums());
        programs.add(checksums);
        List<String> files = manifest.changedFiles(engine, checksums);
        if (!files.isEmpty()) {
          changes.add(
              (manifest.names().get(engine) + ": its program was rebuilt or replaced after ")
                  + (standings.games() + " games (" + String.join(", ", files) + " changed),")
                  + " so the results may mix two versions");
        }
      }
      if (!programs.equals(manifest.programs())) {
        changes.forEach(change -> progress.say("note: " + change));
        standings.update(manifest.withPrograms(programs, changes));
        if (directory != null) {
          standings.manifest().write(directory.path());
        }
      }
    }
  }
}
