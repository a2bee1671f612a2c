package tengen.records;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Works out how a text file was encoded. */
final class Encodings {
  private static final int SAMPLE_BYTES = 4096;
  private static final Pattern SGF_CHARSET =
      Pattern.compile("(?i)(?<![a-z])CA\\s*\\[\\s*([a-z0-9][\\w.:-]{0,30})\\s*\\]");

  private Encodings() {}

  /** The text; a byte-order mark stays in it. */
  static String decode(byte[] bytes) {
    if (startsWith(bytes, 0xFF, 0xFE, 0, 0)) {
      return new String(bytes, Charset.forName("UTF-32LE"));
    }
    if (startsWith(bytes, 0, 0, 0xFE, 0xFF)) {
      return new String(bytes, Charset.forName("UTF-32BE"));
    }
    if (startsWith(bytes, 0xFF, 0xFE)) {
      return new String(bytes, UTF_16LE);
    }
    if (startsWith(bytes, 0xFE, 0xFF)) {
      return new String(bytes, UTF_16BE);
    }
    if (startsWith(bytes, 0xEF, 0xBB, 0xBF)) {
      return new String(bytes, UTF_8);
    }
    // UTF-8 goes before a declared encoding, since editors convert a file and leave its CA alone.
    // GB2312 is a safe guess: unlike its supersets it never takes a bracket for half a character.
    return unmarkedUtf16(bytes)
        .or(() -> strictly(bytes, UTF_8.name()))
        .or(() -> declared(bytes).flatMap(name -> strictly(bytes, name)))
        .or(() -> strictly(bytes, "GB2312"))
        .or(() -> strictly(bytes, "windows-1252"))
        .orElseGet(() -> new String(bytes, ISO_8859_1));
  }

  /** Records are largely ASCII, so in UTF-16 zero bytes crowd on either odd or even places. */
  private static Optional<String> unmarkedUtf16(byte[] bytes) {
    int sample = Math.min(bytes.length, SAMPLE_BYTES);
    int[] zeros = new int[2];
    for (int i = 0; i < sample; i++) {
      zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
    }
    if (Math.abs(zeros[0] - zeros[1]) <= sample / 16) {
      return Optional.empty();
    }
    return strictly(bytes, (zeros[0] > zeros[1] ? UTF_16BE : UTF_16LE).name());
  }

  private static Optional<String> declared(byte[] bytes) {
    String head = new String(bytes, 0, Math.min(bytes.length, SAMPLE_BYTES), ISO_8859_1);
    Matcher matcher = SGF_CHARSET.matcher(head);
    if (!matcher.find()) {
      return Optional.empty();
    }
    String name = matcher.group(1).toUpperCase(Locale.ROOT);
    // The name was just read as ASCII, so the file is in no wide encoding, whatever it says.
    if (name.startsWith("UTF") || name.startsWith("UNICODE")) {
      return Optional.empty();
    }
    // Windows programs say GB2312 and write its superset.
    return Optional.of(name.startsWith("GB") ? "GB18030" : name);
  }

  private static Optional<String> strictly(byte[] bytes, String charset) {
    if (!Charset.isSupported(charset)) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          Charset.forName(charset).newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
    } catch (CharacterCodingException e) {
      return Optional.empty();
    }
  }

  private static boolean startsWith(byte[] bytes, int... mark) {
    for (int i = 0; i < mark.length; i++) {
      if (i >= bytes.length || Byte.toUnsignedInt(bytes[i]) != mark[i]) {
        return false;
      }
    }
    return true;
  }
}
