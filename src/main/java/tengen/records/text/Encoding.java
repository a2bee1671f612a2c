package tengen.records.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * How bytes become text: as the user says, or the record itself, or else juniversalchardet.
 *
 * @param certain whether every byte fits, and the encoding is Unicode or the user's own
 * @param note what the user should be told; empty if nothing
 */
public record Encoding(Charset charset, boolean certain, String note) {
  /** Of text that was never bytes. */
  public static final Encoding UNICODE = new Encoding(UTF_8, true, "");

  private static final String ADVICE = "; if names look wrong, give --encoding";
  private static final int SAMPLE_BYTES = 1 << 18;

  /** The detector wants some dozens of letters, and a record may have only one name. */
  private static final int SAMPLE_REPEATS = 8;

  /** SGF's CA, XML's declaration, and the tag of Chinese contest records, which are GB2312. */
  private static final Pattern DECLARED =
      Pattern.compile(
          "(?i)(?:(?<![a-z])CA\\s*\\[\\s*|<\\?xml[^>]{0,99}encoding\\s*=\\s*.)([a-z0-9][\\w.:-]{0,30})"
              + "|\\[C5\\]\\s*\\[");

  /** Programs give these names and write the supersets. */
  private static final Map<String, String> SUPERSETS =
      Map.of(
          "US-ASCII", "UTF-8",
          "GB2312", "GB18030",
          "GBK", "GB18030",
          "Shift_JIS", "windows-31j",
          "EUC-KR", "x-windows-949",
          "Big5", "x-windows-950",
          "ISO-8859-1", "windows-1252");

  /** The encoding that the user gave, unless that is null; or else the input's own, or a guess. */
  public static Encoding of(Input input, @Nullable Charset given) throws IOException {
    if (given != null) {
      return checked(input, superset(given), true, "");
    }
    String head = new String(input.head(SAMPLE_BYTES), ISO_8859_1);
    byte[] sample = (head + "\n").repeat(SAMPLE_REPEATS).getBytes(ISO_8859_1);
    String found = UniversalDetector.detectCharset(new ByteArrayInputStream(sample));
    Charset detected = named(found).orElse(superset(ISO_8859_1));
    // Editors convert a file to Unicode and leave its declaration alone.
    Optional<Charset> declared = isUnicode(found) ? Optional.empty() : declared(head);
    if (declared.isPresent()) {
      return checked(input, declared.get(), false, "");
    }
    return isUnicode(detected.name())
        ? checked(input, detected, true, "")
        : checked(input, detected, false, "the encoding, " + detected + ", is a guess" + ADVICE);
  }

  /** A byte-order mark stays in the text. */
  public Reader reader(Input input) throws IOException {
    return new InputStreamReader(input.open(), charset);
  }

  private static Optional<Charset> declared(String head) {
    Matcher matcher = DECLARED.matcher(head);
    // Programs write UTF-8 here by habit, so that claim is left to the detector.
    return matcher.find() && !isUnicode(matcher.group(1))
        ? named(Objects.requireNonNullElse(matcher.group(1), "GB2312"))
        : Optional.empty();
  }

  private static boolean isUnicode(@Nullable String name) {
    return name != null && name.matches("(?i)(UTF|UNICODE).*");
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

  private static Encoding checked(Input input, Charset charset, boolean certain, String note)
      throws IOException {
    try (Reader strict = new InputStreamReader(input.open(), charset.newDecoder())) {
      strict.transferTo(Writer.nullWriter());
      return new Encoding(charset, certain, note);
    } catch (CharacterCodingException e) {
      return new Encoding(
          charset, false, "some bytes are not " + charset + ", and are shown as \uFFFD" + ADVICE);
    }
  }
}
