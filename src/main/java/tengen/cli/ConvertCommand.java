package tengen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tengen.records.TextFiles;
import tengen.records.source.Converter;
import tengen.records.source.Target;

@Command(name = "convert", description = "Write a game record in another format.")
final class ConvertCommand implements Callable<Integer> {
  /** A conversion shorter than this prints nothing if it fails. */
  private static final int HELD_BYTES = 4 << 20;

  @Parameters(paramLabel = "FILE|POS", description = RecordOptions.SOURCE_HELP)
  private String source = "";

  @Option(
      names = "--to",
      required = true,
      paramLabel = "FORMAT",
      description =
          "pos, psq, sgf, lib (RenLib), numbered (a list), gomocalc or renjuportal (links), or pgn"
              + " (results alone). Without --game, all games; for psq, the first.")
  private Target to = Target.POS;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Where to write (default: standard output).")
  private @Nullable Path out;

  @Option(
      names = "--lib-encoding",
      paramLabel = "NAME",
      converter = RecordOptions.EncodingName.class,
      description = "The encoding of the texts in a library that is written (default: UTF-8).")
  private Charset libraryEncoding = UTF_8;

  @Mixin private SourceOptions options = new SourceOptions();

  @Override
  public Integer call() throws IOException {
    if (out == null && to == Target.LIB) {
      throw new IllegalArgumentException("a RenLib library is not text: name a file with --out");
    }
    if (out != null && SourceOptions.isRead(out, source)) {
      throw new IllegalArgumentException(
          out + " is the file being read, and converting can lose detail: choose another --out");
    }
    Converter converter = new Converter(options.open(source), to, libraryEncoding);
    if (out == null) {
      print(converter);
    } else {
      TextFiles.write(out, stream -> converter.write(options.selection(), stream));
    }
    converter.notes().forEach(note -> System.err.println("note: " + note));
    return 0;
  }

  /** A record is UTF-8 whatever the terminal's encoding, since SGF says so in its header. */
  private void print(Converter converter) throws IOException {
    OutputStream stream = new BufferedOutputStream(System.out, HELD_BYTES);
    converter.write(options.selection(), stream);
    stream.flush();
    if (System.out.checkError()) {
      throw new IOException("cannot write to standard output");
    }
  }
}
