package tengen.referee;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tengen.records.match.GameLog;
import tengen.referee.report.ReportPage;
import tengen.referee.results.Standings;
import tengen.referee.results.StandingsText;
import tengen.rules.Internal;
import tengen.rules.Rows;

/** Reads the results of a run, or of all the shards of one, and writes the report. */
public final class Report {
  private Report() {}

  /**
   * Writes the page and returns the summary. The directories are only read, so this is safe during
   * a run. A game that is in several directories counts once, as in the first.
   */
  public static String write(List<Path> directories, Path page) throws IOException {
    return write(directories, page, Rows.TOP);
  }

  /** The same, with the boards' rows labelled from this edge. */
  @Internal
  public static String write(List<Path> directories, Path page, Rows rows) throws IOException {
    if (Files.isDirectory(page)) {
      throw new IOException(page + " is a directory, not a file");
    }
    Standings standings = Standings.ofShards(directories);
    Path folder = page.toAbsolutePath().resolveSibling("");
    try {
      Files.createDirectories(folder);
    } catch (FileAlreadyExistsException e) {
      throw new IOException("cannot write " + page + ": " + e.getFile() + " is a file", e);
    }
    int[] repeats = {0};
    try (ReportPage report = new ReportPage(standings, folder, rows)) {
      for (Path directory : directories) {
        GameLog.read(
            directory,
            (game, line) -> {
              if (standings.add(game)) {
                report.add(game, line);
              } else {
                repeats[0]++;
              }
            });
      }
      report.write(page);
    }
    String summary = new StandingsText(standings).text();
    return repeats[0] == 0
        ? summary
        : summary + System.lineSeparator() + "Found twice and counted once: " + repeats[0];
  }
}
