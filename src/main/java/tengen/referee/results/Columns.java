package tengen.referee.results;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Lays out tables for a terminal. */
final class Columns {
  private Columns() {}

  /** The tables that have any rows, each followed by an empty line, and then the remarks. */
  static String text(List<List<List<String>>> tables, List<String> remarks) {
    List<String> lines = new ArrayList<>();
    for (List<List<String>> table : tables) {
      if (!table.isEmpty()) {
        lines.addAll(align(table));
        lines.add("");
      }
    }
    lines.addAll(remarks);
    return String.join(System.lineSeparator(), lines);
  }

  /** The first column goes to the left and the others to the right. */
  private static List<String> align(List<List<String>> rows) {
    int[] widths = new int[rows.get(0).size()];
    for (List<String> row : rows) {
      Arrays.setAll(widths, i -> Math.max(widths[i], row.get(i).length()));
    }
    List<String> lines = new ArrayList<>();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < widths.length; i++) {
        String padding = " ".repeat(widths[i] - row.get(i).length());
        line.append(i == 0 ? row.get(i) + padding : "  " + padding + row.get(i));
      }
      lines.add(line.toString());
    }
    return lines;
  }
}
