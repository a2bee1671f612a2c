package tengen.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tengen.play.analysis.Problem;
import tengen.records.GameRecord;
import tengen.records.source.GameSource;
import tengen.rules.Position;

/** How solve and analyze are told what to study. */
final class StudyOptions {
  private static final int MOST_NOTES = 20;

  private final Set<String> noted = new HashSet<>();

  @Parameters(
      paramLabel = "POS|FILE",
      arity = "0..1",
      description = RecordOptions.SOURCE_HELP + " Or set-up positions such as 'b;h8i9;h9'.")
  private @Nullable String source;

  @Option(names = "--black", paramLabel = "POINTS", description = "Set up these black stones.")
  private @Nullable String black;

  @Option(names = "--white", paramLabel = "POINTS", description = "Set up these white stones.")
  private @Nullable String white;

  @Option(
      names = "--to-move",
      paramLabel = "SIDE",
      description = "black or white: who moves after --black and --white.")
  private @Nullable String toMove;

  @Mixin private SourceOptions options = new SourceOptions();

  @Option(names = "--move", paramLabel = "N", description = "The position after this many moves.")
  private @Nullable Integer move;

  /** Hands over all that the source holds, or what was asked for, and says whether that is many. */
  void forEach(BiConsumer<Problem, Boolean> sink) throws IOException {
    GameSource games = options.open(source());
    // The first is held back until it is known whether another follows.
    List<Problem> first = new ArrayList<>();
    int[] seen = {0};
    games.forEach(
        options.selection(),
        entry -> {
          first.add(new Problem(games, entry));
          if (++seen[0] > 1) {
            first.forEach(problem -> sink.accept(problem, true));
            first.clear();
          }
        });
    first.forEach(problem -> sink.accept(problem, false));
  }

  /** The one that was asked for, or else the first. */
  Problem one() throws IOException {
    GameSource games = options.open(source());
    if (options.selection().game() != null) {
      return new Problem(games, games.find(options.selection()));
    }
    GameSource.Pick pick = games.pick(options.selection());
    if (pick.count() > 1) {
      System.err.println("This is number 1 of " + pick.count() + " (--game picks another).");
    }
    return new Problem(games, pick.entry());
  }

  /** Prints the liberties that were taken in reading it, each once. */
  void printNotes(Problem problem) {
    for (String note : record(problem).repairs()) {
      if (noted.size() < MOST_NOTES && noted.add(note)) {
        System.err.println("note: " + note);
      }
    }
  }

  Position position(Problem problem) {
    return problem.position(null, move);
  }

  /** The position before the first move. */
  Position start(Problem problem) {
    return problem.position(null, 0);
  }

  GameRecord record(Problem problem) {
    return problem.record(null, move);
  }

  /** Whether a file was named with no move in it picked. */
  boolean namesWholeFile() {
    return move == null && GameSource.file(source()).isPresent();
  }

  /** Refuses, before any time is spent, an output that cannot be written or is the input. */
  void requireWritable(@Nullable Path output) throws IOException {
    if (output == null) {
      return;
    }
    if (SourceOptions.isRead(output, source())) {
      throw new IOException("cannot write " + output + ": it is the file being read");
    }
    Path directory = output.toAbsolutePath().getParent();
    if (directory == null || Files.isDirectory(output)) {
      throw new IOException(output + " is a directory, not a file");
    }
    if (!Files.isDirectory(directory)) {
      throw new IOException("cannot write " + output + ": its directory does not exist");
    }
  }

  static void requireRange(String option, @Nullable Number value, long most) {
    if (value != null && (value.longValue() < 1 || value.longValue() > most)) {
      throw new IllegalArgumentException(option + " must be from 1 to " + most + ", not " + value);
    }
  }

  /** A table's size in bytes; one that the heap cannot hold, with room to grow it, is refused. */
  static long tableBytes(int megabytes) {
    requireRange("--hash", megabytes, Math.max(1, Runtime.getRuntime().maxMemory() / 2 >> 20));
    return (long) megabytes << 20;
  }

  private String source() {
    boolean setUp = black != null || white != null || toMove != null;
    if (setUp == (source != null)) {
      throw new IllegalArgumentException(
          "give either POS|FILE, or a set-up position with --black, --white and --to-move");
    }
    if (source != null) {
      return source;
    }
    if (toMove == null) {
      throw new IllegalArgumentException("a set-up position needs --to-move black or white");
    }
    if (!toMove.strip().matches("(?i)b|w|black|white")) {
      throw new IllegalArgumentException(
          "--to-move: the side to move must be b or w, black or white");
    }
    return String.join(
            ";",
            toMove,
            Objects.requireNonNullElse(black, ""),
            Objects.requireNonNullElse(white, ""))
        .replaceAll("\\s", " ");
  }
}
