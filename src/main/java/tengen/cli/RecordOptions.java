package tengen.cli;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import tengen.records.source.ReadOptions;
import tengen.records.source.Selection;

/** The options of every command that reads a game record. */
final class RecordOptions {
  static final String SOURCE_HELP =
      "A record (SGF, psq, pos, lib, rif, sav, rec and others), or moves such as h8i9, a numbered"
          + " list or a link.";

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      converter = EncodingName.class,
      description =
          "The file's encoding, such as GBK or windows-1251 (default: its own, or a guess).")
  private @Nullable Charset encoding;

  @Option(
      names = "--game",
      paramLabel = "N",
      description = "Which game of a file with several; with --player, which of that player's.")
  private @Nullable Integer game;

  @Option(
      names = "--player",
      paramLabel = "NAME",
      description = "Only games of this player: a whole name, or whole words of it.")
  private @Nullable String player;

  /** To these a command adds its own size, rule and rows. */
  ReadOptions readOptions() {
    return ReadOptions.NONE.withEncoding(encoding);
  }

  Selection selection() {
    return new Selection(game, player);
  }

  /** Reads the name of an encoding. */
  static final class EncodingName implements ITypeConverter<Charset> {
    @Override
    public Charset convert(String name) {
      try {
        return Charset.forName(name.strip());
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(
            "'"
                + name
                + "' is not an encoding such as UTF-8, GBK, Big5, Shift_JIS or windows-1251");
      }
    }
  }
}
