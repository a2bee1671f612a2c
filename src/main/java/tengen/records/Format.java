package tengen.records;

import tengen.records.source.Target;
import tengen.rules.Rows;

/** The formats in which one record can be written as text. */
public enum Format {
  POS,
  PSQ,
  SGF;

  /** A record's text, ending in a line break. Pos and psq refuse moves that do not alternate. */
  public String write(GameRecord record) {
    return target().write(record, Rows.TOP);
  }

  Target target() {
    return Target.valueOf(name());
  }
}
