package tengen.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tengen.play.analysis.Problem;
import tengen.play.analysis.Problems;
import tengen.records.GameRecord;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;

/** How solve and analyze are told what to study. */
final class StudyOptions {
  @Parameters(
      paramLabel = "POS|FILE",
      arity = "0..1",
      description =
          "Moves such as h8i9, a set-up position such as 'b;h8i9;h9', a file of those, or a psq"
              + " or SGF file.")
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

  @Option(
      names = "--rule",
      paramLabel = "RULE",
      description =
          "freestyle, standard, renju, caro or caro5 (default: the file's, else freestyle).")
  private @Nullable Rule rule;

  @Option(
      names = "--size",
      paramLabel = "N",
      description = "The board of a source that states none (default: 15).")
  private @Nullable Integer size;

  @Option(
      names = "--game",
      paramLabel = "N",
      description = "Which game or position of a file with several.")
  private @Nullable Integer game;

  @Option(names = "--move", paramLabel = "N", description = "The position after this many moves.")
  private @Nullable Integer move;

  /** All that the source holds, or the one that was asked for. */
  List<Problem> problems() throws IOException {
    List<Problem> all = Problems.read(source(), size == null ? null : Size.square(size));
    return game == null ? all : List.of(Problems.pick(all, game));
  }

  Position position(Problem problem) {
    return problem.position(rule, move);
  }

  /** The position before the first move. */
  Position start(Problem problem) {
    return problem.position(rule, 0);
  }

  GameRecord record(Problem problem) {
    return problem.record(rule, move);
  }

  /** Whether a file was named with no move in it picked. */
  boolean namesWholeFile() {
    return move == null && Problems.file(source()).isPresent();
  }

  /** Refuses, before any time is spent, an output that cannot be written or is the input. */
  void requireWritable(@Nullable Path output) throws IOException {
    if (output == null) {
      return;
    }
    Optional<Path> input = Problems.file(source());
    if (input.isPresent() && Files.exists(output) && Files.isSameFile(input.get(), output)) {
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
    return String.join(
            ";",
            toMove,
            Objects.requireNonNullElse(black, ""),
            Objects.requireNonNullElse(white, ""))
        .replaceAll("\\s", " ");
  }
}
