package tengen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tengen.records.Conversion;
import tengen.records.Format;
import tengen.records.TextFiles;
import tengen.rules.Rule;
import tengen.rules.Size;

@Command(name = "convert", description = "Write a game record as pos, psq or SGF.")
final class ConvertCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "FILE|POS",
      description = "A pos, psq or SGF file, or moves such as h8i9.")
  private String source = "";

  @Option(
      names = "--to",
      required = true,
      paramLabel = "pos|psq|sgf",
      description = "The format to write.")
  private Format to = Format.POS;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Where to write (default: standard output).")
  private @Nullable Path out;

  @Option(
      names = "--game",
      paramLabel = "N",
      description = "One game of a file with several (default: all; for psq, the first).")
  private @Nullable Integer game;

  @Option(
      names = "--rule",
      paramLabel = "RULE",
      description = "The rule to record in SGF: freestyle, standard, renju, caro or caro5.")
  private @Nullable Rule rule;

  @Option(
      names = "--size",
      paramLabel = "N",
      description = "The board of a record that states none (default: 15, or 20 if needed).")
  private @Nullable Integer size;

  @Override
  public Integer call() throws IOException {
    Conversion conversion =
        Conversion.of(source, to, game, rule, size == null ? null : Size.square(size));
    if (out == null) {
      print(conversion.text());
    } else if (isSource(out)) {
      throw new IllegalArgumentException(
          out + " is the file being read, and converting can lose detail: choose another --out");
    } else {
      TextFiles.write(out, conversion.text());
    }
    conversion.notes().forEach(note -> System.err.println("note: " + note));
    return 0;
  }

  private boolean isSource(Path file) throws IOException {
    Path read = Path.of(source);
    return Files.isRegularFile(file) && Files.exists(read) && Files.isSameFile(read, file);
  }

  /** A record is UTF-8 whatever the terminal's encoding, since SGF says so in its header. */
  private static void print(String text) throws IOException {
    System.out.write(text.getBytes(UTF_8));
    if (System.out.checkError()) {
      throw new IOException("cannot write to standard output");
    }
  }
}
