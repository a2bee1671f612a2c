package tengen.referee.check;

import static tengen.referee.driver.BrainText.printable;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import tengen.referee.check.Finding.Status;

/** Prints each row as its check ends, and afterwards the evidence for the failures. */
final class CheckTable {
  private static final String ROW = "%-8s %-17s %-6s %s%n";
  private static final int QUOTED_LENGTH = 60;
  private static final int EVIDENCE_LINES = 12;
  private static final int EVIDENCE_WIDTH = 120;

  private final PrintWriter out;
  private final Map<Status, Integer> counts = new EnumMap<>(Status.class);
  private final List<String> evidence = new ArrayList<>();

  CheckTable(PrintWriter out) {
    this.out = out;
  }

  void add(Check check, Finding finding) {
    if (counts.isEmpty()) {
      out.printf(ROW, "Group", "Check", "Result", "Detail");
    }
    counts.merge(finding.status(), 1, Integer::sum);
    out.printf(ROW, check.group(), check.name(), finding.status(), finding.detail());
    out.flush();
  }

  /** Keeps the end of a failed check's conversation and of its stderr. */
  void addEvidence(Check check, List<String> transcript, List<String> stderr) {
    evidence.add("");
    evidence.add("Last lines of " + check.group() + " " + check.name() + " (> sent, < read):");
    tail(transcript).forEach(line -> evidence.add("  " + printable(line, EVIDENCE_WIDTH)));
    tail(stderr).forEach(line -> evidence.add("  stderr: " + printable(line, EVIDENCE_WIDTH)));
  }

  /** Ends the table; true if nothing failed. */
  boolean finish() {
    evidence.forEach(out::println);
    out.printf(
        "%n%s passed, %s failed, %s with a warning, %s skipped%n",
        count(Status.PASS), count(Status.FAIL), count(Status.WARN), count(Status.SKIP));
    out.flush();
    return count(Status.FAIL) == 0;
  }

  /** A brain's text, short and unable to steer a terminal. */
  static String quote(String text) {
    return "'" + printable(text, QUOTED_LENGTH) + "'";
  }

  private static List<String> tail(List<String> lines) {
    return lines.subList(Math.max(0, lines.size() - EVIDENCE_LINES), lines.size());
  }

  private int count(Status status) {
    return counts.getOrDefault(status, 0);
  }
}
