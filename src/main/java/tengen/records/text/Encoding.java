package tengen.records.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * How bytes become text. The guessing is juniversalchardet's.
 *
 * @param certain whether the text is Unicode, or the user has named an encoding that fits it
 * @param note what the user should be told; empty if nothing
 */
public record Encoding(Charset charset, boolean certain, String note) {
  /** Of text that was never bytes. */
  public static final Encoding UNICODE = new Encoding(UTF_8, true, "");

  private static final int HEAD_BYTES = 4096;
  private static final int SAMPLE_BYTES = 1 << 18;

  /** The detector wants some dozens of letters, and a record may have only two names. */
  private static final int SAMPLE_REPEATS = 8;

  /** SGF's CA, XML's declaration, and the tag of Chinese contest records, which are GB2312. */
  private static final Pattern DECLARED =
      Pattern.compile(
          "(?i)(?:(?<![a-z])CA\\s*\\[\\s*|<\\?xml[^>]*encoding\\s*=\\s*.)([a-z0-9][\\w.:-]{0,30})"
              + "|\\[C5\\]\\s*\\[");

  /** Windows programs give these names and write the supersets. */
  private static final Map<String, String> SUPERSETS =
      Map.of(
          "GB2312", "GB18030",
          "GBK", "GB18030",
          "Shift_JIS", "windows-31j",
          "EUC-KR", "x-windows-949",
          "Big5", "x-windows-950",
          "ISO-8859-1", "windows-1252");

  /** The encoding that the user gave, unless that is null; or else the input's own, or a guess. */
  public static Encoding of(Input input, @Nullable Charset given) throws IOException {
    if (given != null) {
      Charset charset = superset(given);
      boolean fits = fits(input, charset);
      String note = "some bytes are not " + given + ", and are shown as \uFFFD";
      return new Encoding(charset, fits, fits ? "" : note);
    }
    byte[] head = input.head(HEAD_BYTES);
    Optional<Charset> marked = named(UniversalDetector.detectCharsetFromBOM(head));
    if (marked.isPresent()) {
      return new Encoding(marked.get(), true, "");
    }
    // Every text format begins with ASCII, which UTF-16 pads with a zero.
    if (head.length > 1 && (head[0] == 0) != (head[1] == 0)) {
      return new Encoding(head[0] == 0 ? UTF_16BE : UTF_16LE, true, "");
    }
    // UTF-8 goes before a declaration, since editors convert a file and leave that alone.
    if (fits(input, UTF_8)) {
      return UNICODE;
    }
    Optional<Charset> declared = declared(head);
    if (declared.isPresent() && fits(input, declared.get())) {
      return new Encoding(declared.get(), false, "");
    }
    Charset guess = guess(input);
    return new Encoding(
        guess,
        false,
        "the encoding, " + guess + ", is a guess; if names look wrong, give --encoding");
  }

  /** A byte-order mark stays in the text. */
  public Reader reader(Input input) throws IOException {
    return new InputStreamReader(input.open(), charset);
  }

  private static Optional<Charset> declared(byte[] head) {
    Matcher matcher = DECLARED.matcher(new String(head, ISO_8859_1));
    // The name was just read as ASCII, so the file is in no wide encoding, whatever it says.
    return matcher.find()
        ? named(matcher.group(1) == null ? "GB2312" : matcher.group(1))
            .filter(charset -> !charset.name().contains("UTF"))
        : Optional.empty();
  }

  private static Charset guess(Input input) throws IOException {
    String bytes = new String(input.head(SAMPLE_BYTES), ISO_8859_1).repeat(SAMPLE_REPEATS);
    try (InputStream sample = Input.of(bytes.getBytes(ISO_8859_1)).open()) {
      return named(UniversalDetector.detectCharset(sample))
          .filter(charset -> !charset.name().equals("US-ASCII"))
          .orElse(superset(ISO_8859_1));
    }
  }

  private static Optional<Charset> named(@Nullable String name) {
    return Optional.ofNullable(name)
        .filter(Charset::isSupported)
        .map(Charset::forName)
        .map(Encoding::superset);
  }

  private static Charset superset(Charset charset) {
    return Charset.forName(SUPERSETS.getOrDefault(charset.name(), charset.name()));
  }

  private static boolean fits(Input input, Charset charset) throws IOException {
    try (Reader strict = new InputStreamReader(input.open(), charset.newDecoder())) {
      strict.transferTo(Writer.nullWriter());
      return true;
    } catch (CharacterCodingException e) {
      return false;
    }
  }
}
