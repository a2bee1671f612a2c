package tengen.records.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import tengen.game.Ending;
import tengen.game.tree.Info;
import tengen.records.GameRecord;
import tengen.records.GameRecord.Header;
import tengen.records.Replay;
import tengen.records.Sgf;
import tengen.records.SgfNode;
import tengen.records.formats.Pgn;
import tengen.records.formats.RenLibWriter;
import tengen.records.formats.RuleNames;
import tengen.records.text.Lines;
import tengen.rules.Rows;
import tengen.rules.Rule;
import tengen.rules.Stone;

/** Writes the games of a source in another format, one at a time, and notes what that loses. */
public final class Converter {
  private static final int MAX_NOTES = 20;

  private final GameSource source;
  private final Target target;
  private final Rows rows;
  private final RenLibWriter library;
  private final Set<String> notes = new LinkedHashSet<>();
  private boolean moreNotes;

  /** Text is always UTF-8; the encoding is for a RenLib library's texts. */
  public Converter(GameSource source, Target target, Charset libraryEncoding) {
    this.source = source;
    this.target = target;
    this.rows = source.options().rows();
    this.library = new RenLibWriter(libraryEncoding);
  }

  /** Psq takes the first selected game, a library merges them, and the rest take each in turn. */
  public void write(Selection selection, OutputStream out) throws IOException {
    if (target == Target.PSQ) {
      GameSource.Pick pick = source.pick(selection);
      if (selection.game() == null && pick.count() > 1) {
        note("psq holds one game: this is the first of " + pick.count() + "; --game picks another");
      }
      write(pick.entry(), out);
    } else {
      source.forEach(selection, entry -> write(entry, out));
    }
    if (target == Target.LIB) {
      out.write(library.bytes());
      library.notes().forEach(this::note);
    }
    if (isMirrored()) {
      note("rows are counted from the top here, so the board is mirrored; --rows bottom keeps it");
    }
  }

  /** What the user should know of the reading, and of what was left out. */
  public List<String> notes() {
    List<String> all = new ArrayList<>(notes);
    if (moreNotes) {
      all.add("there is more of this kind; --game shows the notes on one game");
    }
    return all;
  }

  private void write(Entry entry, OutputStream out) throws IOException {
    GameRecord record = entry.record();
    record.repairs().forEach(this::note);
    if (target != Target.PSQ && target != Target.PGN) {
      record
          .illegalMoveNote()
          .ifPresent(note -> note(rows.reword(note, record.size()) + ", so it is left out"));
    }
    String place = "game " + entry.number();
    if (target == Target.LIB) {
      Lines.at(place, () -> library.add(entry.tree()));
    } else {
      out.write(Lines.at(place, () -> text(entry, record)).getBytes(UTF_8));
    }
  }

  private String text(Entry entry, GameRecord record) {
    Found found = entry.found();
    if (target == Target.PGN) {
      Header header = new Header(record.header().black(), record.header().white(), result(record));
      return Pgn.format(header, entry.info(Info.EVENT), entry.info(Info.ROUND));
    }
    if (target == Target.SGF) {
      return Sgf.format(sgf(found, record));
    }
    if (found.hasVariations()) {
      note("only the main line is written; SGF and lib hold variations");
    }
    if (!record.passes().isEmpty() && (target != Target.NUMBERED || !record.setup().isEmpty())) {
      note("passes are left out; SGF, lib and a numbered list hold them");
    }
    return target.write(record, rows);
  }

  private SgfNode sgf(Found found, GameRecord record) {
    SgfNode root = found.sgf();
    Rule given = source.options().rule();
    if (given != null && given != RuleNames.recognise(found.info(Info.RULE))) {
      root.set("RU", given.label());
    }
    boolean mayAdd = source.dialect() != Dialect.SGF && source.dialect() != Dialect.RENLIB;
    String result = mayAdd ? result(record) : "";
    return result.isEmpty() ? root : root.set("RE", result);
  }

  /** The record's result; or where it has none but its rule is known, what its last move brings. */
  private static String result(GameRecord record) {
    Rule rule = record.rule();
    if (rule == null || !record.header().result().isEmpty()) {
      return record.header().result();
    }
    Replay replay = Replay.of(record, rule);
    Ending ending = replay.ending();
    if (ending == null || replay.plies() < record.plies().size()) {
      return "";
    }
    Stone winner = ending.winner();
    return winner == null ? ending.sgf() : Ending.win(winner, Ending.Reason.UNSTATED).sgf();
  }

  /** Whether names that count from the bottom meet a format that holds places on a board. */
  private boolean isMirrored() {
    return rows == Rows.TOP
        && switch (target) {
          case PSQ, SGF, LIB, RENJUPORTAL -> source.dialect().countsFromBottom();
          case NUMBERED, GOMOCALC -> !source.dialect().hasNames();
          case POS, PGN -> false;
        };
  }

  private void note(String note) {
    if (notes.size() < MAX_NOTES) {
      notes.add(note);
    }
    moreNotes |= !notes.contains(note);
  }
}
