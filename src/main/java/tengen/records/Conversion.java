package tengen.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tengen.records.source.Converter;
import tengen.records.source.GameSource;
import tengen.records.source.ReadOptions;
import tengen.records.source.Selection;
import tengen.rules.Rule;
import tengen.rules.Size;

/**
 * A file's games in another format.
 *
 * @param notes what the user should know was left out
 */
public record Conversion(String text, List<String> notes) {

  /**
   * Converts what a FILE|POS argument names. SGF keeps the whole tree.
   *
   * @param game the number of one game, from 1; null for all that the format can hold
   * @param rule replaces the record's rule, unless null
   * @param size serves for a record that states none
   */
  public static Conversion of(
      String fileOrPos, Format to, @Nullable Integer game, @Nullable Rule rule, @Nullable Size size)
      throws IOException {
    ReadOptions options = ReadOptions.NONE.withSize(size).withRule(rule);
    Converter converter =
        new Converter(GameSource.ofArgument(fileOrPos, options), to.target(), UTF_8);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    converter.write(new Selection(game, null), out);
    return new Conversion(out.toString(UTF_8), List.copyOf(converter.notes()));
  }
}
