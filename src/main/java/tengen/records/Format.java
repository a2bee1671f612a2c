package tengen.records;

import java.util.Locale;
import java.util.regex.Pattern;
import tengen.rules.Pos;

/** The formats of game records. */
public enum Format {
  POS,
  PSQ,
  SGF;

  private static final Pattern SGF_START = Pattern.compile("\\(\\s*+;\\s*+[A-Za-z]++\\[");

  /** A record's text, ending in a line break. Pos and psq refuse moves that do not alternate. */
  public String write(GameRecord record) {
    return switch (this) {
      case POS -> Pos.format(record.points()) + "\n";
      case PSQ -> Psq.format(record);
      case SGF -> Sgf.format(Sgf.tree(record));
    };
  }

  /** The content decides; the name only chooses whose complaint a broken file gets. */
  static Format detect(String text, String fileName) {
    Lines lines = new Lines(text);
    if (!lines.next()) {
      return POS;
    }
    if (Psq.hasHeader(lines.text())) {
      return PSQ;
    }
    if (lines.text().startsWith("(") || SGF_START.matcher(text).find()) {
      return SGF;
    }
    String name = fileName.toLowerCase(Locale.ROOT);
    if (lines.text().matches("[a-zA-Z]\\d[a-zA-Z\\d ]*")) {
      return POS;
    }
    if (name.endsWith(".psq")) {
      return PSQ;
    }
    return name.endsWith(".sgf") ? SGF : POS;
  }
}
