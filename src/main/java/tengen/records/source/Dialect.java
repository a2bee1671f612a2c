package tengen.records.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import tengen.records.Openings;
import tengen.records.formats.ContestRecords;
import tengen.records.formats.MoveLists;
import tengen.records.formats.PositionLinks;
import tengen.records.formats.Psq;
import tengen.records.formats.RenLib;
import tengen.records.formats.RifDatabase;
import tengen.records.formats.SetUpLines;
import tengen.records.formats.YixinFiles;
import tengen.records.text.Lines;

/** The formats that are read, and how each is told from the others. */
enum Dialect {
  POS,
  PSQ,
  REC,
  SGF,
  LIST,
  CONTEST,
  GOMOCALC,
  LINK,
  SET_UP,
  SAV,
  BINARY_POS,
  RIF,
  RENLIB,
  /** A directory, and so never told by its content. */
  RESULTS;

  static final String NAMES =
      "SGF, psq, pos, a numbered list of moves, RenLib's .lib, RenjuNet's .rif, Yixin-Board's .sav"
          + " and .pos, Piskvork's .rec, a Chinese contest record, a Gomocalc or RenjuPortal link,"
          + " set-up positions, and a directory of match results";

  private static final Pattern SGF_START = Pattern.compile("\\(\\s*+;\\s*+[A-Za-z]++\\[");
  private static final Pattern POS_LINE = Pattern.compile("[a-zA-Z]{1,2}\\d[a-zA-Z\\d ]*");
  private static final Pattern MEANT_AS_POS =
      Pattern.compile("[a-zA-Z]{1,2}\\d|[+-]?\\d{1,4}\\s+[+-]?\\d");
  private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x08\\x0E-\\x19]");
  private static final Map<String, Dialect> BY_EXTENSION =
      Map.of("psq", PSQ, "rec", REC, "sgf", SGF, "sav", SAV, "rif", RIF, "lib", RENLIB);

  /**
   * The format of a file that begins with these bytes, which decode to this text. The content
   * decides; the name only chooses whose complaint a broken file gets.
   */
  static Optional<Dialect> of(byte[] head, String text, String fileName) {
    String extension = fileName.replaceFirst("^[^.]*$|.*\\.", "").toLowerCase(Locale.ROOT);
    if (RenLib.begins(head)) {
      return Optional.of(RENLIB);
    }
    Optional<Dialect> told = text.indexOf('\0') >= 0 ? Optional.empty() : ofText(text);
    boolean plain =
        told.isPresent() && text.chars().allMatch(c -> c < 0x7F && (c >= ' ' || c == '\n'));
    if (YixinFiles.isBinaryPos(head)
        && (!plain || (extension.equals("pos") && told.get() != POS))) {
      return Optional.of(BINARY_POS);
    }
    if (told.isPresent()) {
      return told;
    }
    Optional<Dialect> named = Optional.ofNullable(BY_EXTENSION.get(extension));
    boolean binary = CONTROL.matcher(text).find();
    return (binary ? Optional.<Dialect>empty() : named.or(() -> meantAsPos(text)))
        .or(() -> Optional.of(BINARY_POS).filter(pos -> extension.equals("pos")));
  }

  /** The format of a text, where it shows beyond doubt. A blank one counts as pos. */
  static Optional<Dialect> ofText(String text) {
    List<String> rows = new ArrayList<>();
    for (Lines lines = new Lines(text); lines.nextContent(); ) {
      rows.add(lines.text());
    }
    String first = rows.isEmpty() ? "" : rows.get(0);
    if (Psq.hasHeader(first)) {
      return Optional.of(PSQ);
    } else if (RifDatabase.begins(String.join("\n", rows))) {
      return Optional.of(RIF);
    } else if (ContestRecords.begins(first)) {
      return Optional.of(CONTEST);
    } else if (SetUpLines.begins(first)) {
      return Optional.of(SET_UP);
    } else if (first.startsWith("(") || SGF_START.matcher(text).find()) {
      return Optional.of(SGF);
    } else if (PositionLinks.isLink(first)) {
      return Optional.of(PositionLinks.isGomocalc(first) ? GOMOCALC : LINK);
    } else if (YixinFiles.isSav(rows)) {
      return Optional.of(SAV);
    } else if (Psq.isRec(rows)) {
      return Optional.of(REC);
    } else if (MoveLists.hasPass(first)) {
      return Optional.of(LIST);
    } else if (rows.isEmpty() || POS_LINE.matcher(first).matches()) {
      return Optional.of(POS);
    }
    return rows.stream().anyMatch(MoveLists::begins) ? Optional.of(LIST) : Optional.empty();
  }

  /** Whether its points are names such as h8, and not places on a board. */
  boolean hasNames() {
    return this == POS || this == SET_UP || countsFromBottom();
  }

  /** Whether those who write it count the rows in its names from the bottom. */
  boolean countsFromBottom() {
    return this == LIST || this == CONTEST || this == GOMOCALC || this == RIF;
  }

  private static Optional<Dialect> meantAsPos(String text) {
    for (Lines lines = new Lines(text); lines.next(); ) {
      String moves = Openings.withoutComment(lines.text());
      if (!moves.isEmpty()) {
        return MEANT_AS_POS.matcher(moves).lookingAt() ? Optional.of(POS) : Optional.empty();
      }
    }
    return Optional.of(POS);
  }
}
