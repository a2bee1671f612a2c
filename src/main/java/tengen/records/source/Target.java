package tengen.records.source;

import java.util.List;
import java.util.Locale;
import tengen.game.Ply;
import tengen.records.GameRecord;
import tengen.records.Sgf;
import tengen.records.formats.MoveLists;
import tengen.records.formats.Pgn;
import tengen.records.formats.PositionLinks;
import tengen.records.formats.Psq;
import tengen.rules.Rows;
import tengen.rules.Stone;

/** The formats that are written. */
public enum Target {
  POS,
  PSQ,
  SGF,
  /** RenLib's, which is no text: see {@link Converter}. */
  LIB,
  NUMBERED,
  GOMOCALC,
  RENJUPORTAL,
  /** Only who played and who won, for rating programs. */
  PGN;

  /**
   * A record's text, ending in a line break. The rows are for the formats that name points. Only
   * SGF and PGN take moves that do not alternate, and only SGF and a numbered list keep passes.
   */
  public String write(GameRecord record, Rows rows) {
    return switch (this) {
      case POS -> rows.names(record.points(), record.size(), "") + "\n";
      case PSQ -> Psq.format(record);
      case SGF -> Sgf.format(Sgf.tree(record));
      case LIB -> throw new IllegalArgumentException("a RenLib library is not text");
      case NUMBERED -> MoveLists.format(alternating(record), record.size(), rows) + "\n";
      case GOMOCALC -> PositionLinks.gomocalc(record.points(), record.size(), rows) + "\n";
      case RENJUPORTAL -> PositionLinks.renjuPortal(record.points(), record.size()) + "\n";
      case PGN -> Pgn.format(record.header(), "", "");
    };
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  private static List<Ply> alternating(GameRecord record) {
    List<Ply> plies = record.plies();
    for (int i = 0; i < plies.size(); i++) {
      if (plies.get(i).stone() != Stone.ofMove(i)) {
        return dealt(record);
      }
    }
    return record.setup().isEmpty() ? plies : dealt(record);
  }

  private static List<Ply> dealt(GameRecord record) {
    return record.alternating().stream().map(move -> new Ply(move.stone(), move.point())).toList();
  }
}
