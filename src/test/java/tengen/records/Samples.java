package tengen.records;

import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.function.Executable;
import tengen.game.Ply;
import tengen.records.source.Entry;
import tengen.records.source.GameSource;
import tengen.records.source.ReadOptions;
import tengen.records.text.RecordException;

/** Short ways to read a made-up file. */
final class Samples {
  private Samples() {}

  static List<Entry> entries(GameSource source) {
    try {
      return source.all();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<Entry> entries(String text) {
    return entries(GameSource.ofText(text, ReadOptions.NONE));
  }

  static Entry entry(String text) {
    return entries(text).get(0);
  }

  static Entry entry(byte[] bytes, String name, ReadOptions options) {
    return entries(GameSource.ofBytes(bytes, name, options)).get(0);
  }

  static Entry entry(byte[] bytes) {
    return entry(bytes, "f", ReadOptions.NONE);
  }

  static String moves(Entry entry) {
    return entry.record().plies().stream().map(Ply::toString).collect(Collectors.joining(" "));
  }

  static String moves(String text) {
    return moves(entry(text));
  }

  static RecordException refusal(Executable reading) {
    return assertThrows(RecordException.class, reading);
  }

  static String refusal(String text) {
    return String.valueOf(refusal(() -> entries(text).forEach(Entry::record)).getMessage());
  }

  static byte[] hex(String digits) {
    return HexFormat.of().parseHex(digits.replace(" ", ""));
  }
}
