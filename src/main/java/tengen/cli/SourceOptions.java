package tengen.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tengen.records.match.MatchFolder;
import tengen.records.source.GameSource;
import tengen.records.source.Selection;
import tengen.rules.Rows;
import tengen.rules.Rule;
import tengen.rules.Size;

/** How show, convert, solve and analyze read their FILE|POS. */
final class SourceOptions {
  @Option(
      names = "--rule",
      paramLabel = "RULE",
      description =
          "freestyle, standard, renju, caro or caro5 (default: the file's, else freestyle).")
  private @Nullable Rule rule;

  @Option(
      names = "--size",
      paramLabel = "N",
      description = "The board of a record that states none (default: 15, or 20 if needed).")
  private @Nullable Integer size;

  @Mixin private RecordOptions record = new RecordOptions();

  @Mixin private RowsOption rows = new RowsOption();

  GameSource open(String argument) throws IOException {
    Size board = size == null ? null : Size.square(size);
    return GameSource.ofArgument(
        argument, record.readOptions().withSize(board).withRule(rule).withRows(rows()));
  }

  Selection selection() {
    return record.selection();
  }

  Rows rows() {
    return rows.rows();
  }

  /** Whether an output is the file that an argument names. */
  static boolean isRead(Path output, String argument) throws IOException {
    Optional<Path> input = GameSource.file(argument);
    if (input.isEmpty() || !Files.isRegularFile(output)) {
      return false;
    }
    Path path = input.get();
    for (Path read : MatchFolder.isMeant(path) ? MatchFolder.files(path) : List.of(path)) {
      if (Files.exists(read) && Files.isSameFile(read, output)) {
        return true;
      }
    }
    return false;
  }
}
