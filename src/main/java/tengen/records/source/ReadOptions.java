package tengen.records.source;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import tengen.records.formats.Notation;
import tengen.rules.Rows;
import tengen.rules.Rule;
import tengen.rules.Size;

/**
 * What the user says of a record. Start from {@link #NONE}.
 *
 * @param size serves where a record states none; null for 15x15, or 20x20 if the moves need it
 * @param rule replaces the record's own, and lets a game of Go be opened
 * @param encoding null to go by the file
 * @param rows how names such as h8 are read, and how errors name points
 */
public record ReadOptions(
    @Nullable Size size, @Nullable Rule rule, @Nullable Charset encoding, Rows rows) {
  public static final ReadOptions NONE = new ReadOptions(null, null, null, Rows.TOP);

  public ReadOptions withSize(@Nullable Size other) {
    return new ReadOptions(other, rule, encoding, rows);
  }

  public ReadOptions withRule(@Nullable Rule other) {
    return new ReadOptions(size, other, encoding, rows);
  }

  public ReadOptions withEncoding(@Nullable Charset other) {
    return new ReadOptions(size, rule, other, rows);
  }

  public ReadOptions withRows(Rows other) {
    return new ReadOptions(size, rule, encoding, other);
  }

  Notation notation() {
    return new Notation(size, rows);
  }
}
