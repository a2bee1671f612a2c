package tengen.cli;

import picocli.CommandLine.Option;
import tengen.rules.Rows;

/** The option of every command that reads or prints the names of points. */
final class RowsOption {
  @Option(
      names = "--rows",
      paramLabel = "bottom|top",
      description =
          "The edge where row 1 lies: bottom as in renju books and SGF viewers, or top as in"
              + " Piskvork (default: top).")
  private Rows rows = Rows.TOP;

  Rows rows() {
    return rows;
  }
}
