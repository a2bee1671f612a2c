package tengen.records.source;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.function.Consumer;
import tengen.records.GameRecord;
import tengen.records.formats.ContestRecords;
import tengen.records.formats.Draft;
import tengen.records.formats.MoveLists;
import tengen.records.formats.Notation;
import tengen.records.formats.PosGames;
import tengen.records.formats.PositionLinks;
import tengen.records.formats.Psq;
import tengen.records.formats.RenLib;
import tengen.records.formats.RenLibReader;
import tengen.records.formats.RifDatabase;
import tengen.records.formats.SetUpLines;
import tengen.records.formats.YixinFiles;
import tengen.records.sgf.SgfParser;
import tengen.records.text.Chars;
import tengen.records.text.Encoding;
import tengen.records.text.Input;
import tengen.records.text.Lines;
import tengen.records.text.RecordException;

/** Gives an input to the reader of its format. */
record Readers(Input input, String name, ReadOptions options, Dialect dialect, Encoding encoding) {
  /** A format shows within this much of a file. */
  private static final int HEAD_BYTES = 1 << 16;

  static GameSource open(Input input, String name, ReadOptions options) throws IOException {
    byte[] head = input.head(HEAD_BYTES);
    String text = new String(head, Encoding.of(Input.of(head), options.encoding()).charset());
    Dialect dialect =
        Dialect.of(head, Chars.normalize(text), fileName(name))
            .orElseThrow(() -> unknown(name, text));
    boolean binary = dialect == Dialect.RENLIB || dialect == Dialect.BINARY_POS;
    Encoding encoding = binary ? Encoding.UNICODE : Encoding.of(input, options.encoding());
    List<String> notes = encoding.note().isEmpty() ? List.of() : List.of(encoding.note());
    Readers readers = new Readers(input, name, options, dialect, encoding);
    return new GameSource(name, options, dialect, readers::read, notes);
  }

  /** A file is known by its name, and a pasted text by its beginning. */
  private static RecordException unknown(String name, String text) {
    boolean pasted = name.isEmpty() && text.indexOf('\0') < 0;
    String what = pasted ? Lines.quote(text.strip()) : "this";
    String cause = what + " is not a game record; Tengen reads " + Dialect.NAMES;
    if (text.indexOf('\0') >= 0) {
      cause += ". If it is UTF-16 with no byte-order mark, give --encoding UTF-16LE or UTF-16BE";
    }
    return RecordException.at(
        name.isEmpty() ? "line 1" : name,
        new RecordException(RecordException.Kind.UNKNOWN_FORMAT, cause));
  }

  private static String fileName(String name) {
    return name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
  }

  private void read(Consumer<Found> sink) throws IOException {
    Notation notation = options.notation();
    Consumer<Draft> drafts = draft -> sink.accept(new Found.Drafted(draft, options.rows()));
    Consumer<GameRecord> records = record -> sink.accept(new Found.Plain(record));
    try (Reader text = encoding.reader(input)) {
      Chars chars = new Chars(text);
      Lines lines = new Lines(chars);
      switch (dialect) {
        case POS -> {
          try (Reader again = encoding.reader(input)) {
            PosGames.survey(lines, notation).read(new Lines(new Chars(again)), records);
          }
        }
        case PSQ -> records.accept(new Psq(lines, notation).psq(fileName(name)));
        case REC -> records.accept(new Psq(lines, notation).rec());
        case SGF ->
            new SgfParser(chars, encoding.certain())
                .read((root, skipped) -> sink.accept(new SgfGame(root, skipped, notation)));
        case LIST -> MoveLists.read(lines, notation, drafts);
        case CONTEST -> ContestRecords.read(chars, notation, drafts);
        case GOMOCALC, LINK -> PositionLinks.read(lines, notation, drafts);
        case SET_UP -> SetUpLines.read(lines, notation, drafts);
        case SAV -> drafts.accept(YixinFiles.sav(lines));
        case BINARY_POS -> drafts.accept(YixinFiles.binaryPos(input.head(HEAD_BYTES)));
        case RIF -> new RifDatabase(input, encoding, notation).read(drafts);
        case RENLIB ->
            drafts.accept(
                RenLibReader.read(input.whole(name, RenLib.MAX_MEGABYTES), options.encoding()));
      }
    }
  }
}
