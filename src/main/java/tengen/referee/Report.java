package tengen.referee;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads the results of a run, or of all the shards of one, and writes the report. */
public final class Report {
  private Report() {}

  /**
   * Writes the page and returns the summary. The directories are only read, so this is safe during
   * a run. A game that is in several directories counts once, as in the first.
   */
  public static String write(List<Path> directories, Path page) throws IOException {
    Standings standings = new Standings(commonManifest(directories));
    int[] repeats = {0};
    try (ReportPage report = new ReportPage(standings, page)) {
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
      report.finish();
    }
    String summary = new Summary(standings).text();
    return repeats[0] == 0
        ? summary
        : summary + System.lineSeparator() + "Found twice and counted once: " + repeats[0];
  }

  private static Manifest commonManifest(List<Path> directories) throws IOException {
    Manifest first = manifest(directories.get(0));
    for (Path directory : directories) {
      Manifest other = manifest(directory);
      // Machines may keep the same engines in different places.
      List<String> differences =
          other.differences(
              first.settings(), key -> !key.equals(Manifest.SHARD) && !key.endsWith(" dir"));
      if (differences.isEmpty() && !other.names().equals(first.names())) {
        differences = List.of("the engines " + other.names() + ", not " + first.names());
      }
      if (!differences.isEmpty()) {
        throw new IllegalArgumentException(
            (directory + " is not the same tournament as " + directories.get(0))
                + (": it has " + String.join("; ", differences)));
      }
    }
    return first;
  }

  private static Manifest manifest(Path directory) throws IOException {
    if (!Files.isRegularFile(directory.resolve(Manifest.FILE))) {
      throw new IOException(
          directory + " is not a directory of results: it has no " + Manifest.FILE);
    }
    return Manifest.read(directory);
  }
}
