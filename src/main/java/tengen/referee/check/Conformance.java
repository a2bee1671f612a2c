package tengen.referee.check;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import tengen.protocol.manager.BrainFault;
import tengen.referee.check.Check.Need;
import tengen.referee.check.Finding.Status;

/** Runs the checks, each on a fresh process, so that one fault does not spoil the other rows. */
public final class Conformance {
  /** A brain that dies or hangs in this many checks in a row would only repeat itself. */
  private static final int MAX_BREAKDOWNS = 4;

  /** A brain that has once stayed on after END is not waited for in every row. */
  private static final int STAYER_END_MILLIS = 500;

  private final CheckSettings settings;
  private final CheckTable table;
  private final Noise stdout = new Noise();
  private final Noise stderr = new Noise();
  private int breakdowns;
  private int endMillis;

  private Conformance(CheckSettings settings, PrintWriter out) {
    this.settings = settings;
    this.endMillis = settings.replyMillis();
    this.table = new CheckTable(out);
  }

  /**
   * Checks a brain and prints the table.
   *
   * @param only names of groups or checks, in any letter case; empty for all
   * @return whether nothing failed
   * @throws IOException if the program cannot be started at all
   */
  public static boolean run(CheckSettings settings, List<String> only, PrintWriter out)
      throws IOException {
    Conformance suite = new Conformance(settings, out);
    for (Check check : selected(suite.checks(), only)) {
      if (suite.breakdowns >= MAX_BREAKDOWNS) {
        suite.table.add(check, Finding.skip("not run: the brain keeps crashing or hanging"));
      } else {
        suite.run(check);
      }
    }
    return suite.table.finish();
  }

  private List<Check> checks() {
    List<Check> checks = new ArrayList<>(StartChecks.all(settings));
    checks.addAll(CommandChecks.all());
    checks.addAll(RuleChecks.all(settings));
    checks.addAll(LimitChecks.all(settings));
    // These come last because they also answer for what was written during all the others.
    checks.add(new Check("output", "stdout", Need.REQUIRED, this::strayOutput));
    checks.add(new Check("output", "stderr", Need.ADVISED, this::errorOutput));
    return checks;
  }

  private static List<Check> selected(List<Check> checks, List<String> only) {
    for (String name : only) {
      if (checks.stream().noneMatch(check -> isNamed(check, name))) {
        String groups =
            checks.stream().map(Check::group).distinct().collect(Collectors.joining(", "));
        throw new IllegalArgumentException(
            "there is no check '" + name + "': name a row of the table, or one of " + groups);
      }
    }
    return checks.stream()
        .filter(check -> only.isEmpty() || only.stream().anyMatch(name -> isNamed(check, name)))
        .toList();
  }

  private static boolean isNamed(Check check, String name) {
    return check.group().equalsIgnoreCase(name) || check.name().equalsIgnoreCase(name);
  }

  private void run(Check check) throws IOException {
    String title = check.group() + " " + check.name();
    try (Probe brain = new Probe(settings, title, stdout, endMillis)) {
      Finding finding;
      boolean brokeDown = false;
      try {
        finding = check.body().run(brain);
      } catch (Declined declined) {
        finding = new Finding(check.need().onRefusal(), String.valueOf(declined.getMessage()));
      } catch (BrainFault fault) {
        finding = new Finding(check.need().onFault(), String.valueOf(fault.getMessage()));
        brokeDown = fault.kind() == BrainFault.Kind.TIME || fault.kind() == BrainFault.Kind.CRASH;
      }
      // Only failures count, so that the suite never stops early and still passes.
      breakdowns = brokeDown ? breakdowns + (finding.status() == Status.FAIL ? 1 : 0) : 0;
      table.add(check, finding);
      List<String> errors = brain.stderrLines();
      errors.forEach(line -> stderr.add(line, title));
      if (finding.status() == Status.FAIL) {
        table.addEvidence(check, brain.process().transcript(), errors);
      }
      if (!brain.client().end()) {
        endMillis = Math.min(endMillis, STAYER_END_MILLIS);
      }
    }
  }

  private Finding strayOutput(Probe brain) throws BrainFault, Declined {
    playOneMove(brain);
    return stdout
        .describe()
        .map(lines -> Finding.fail("stray output loses in Piskvork: " + lines))
        .orElse(Finding.pass("only replies, MESSAGE and DEBUG"));
  }

  private Finding errorOutput(Probe brain) throws BrainFault, Declined {
    playOneMove(brain);
    brain.stderrLines().forEach(line -> stderr.add(line, "output stderr"));
    return stderr
        .describe()
        .map(lines -> Finding.warn("Piskvork reads stderr as stray output: " + lines))
        .orElse(Finding.pass("nothing that Piskvork would take for a reply"));
  }

  private static void playOneMove(Probe brain) throws BrainFault, Declined {
    TrialGame.open(brain).board(TrialGame.QUIET_OPENING);
    brain.settle();
  }
}
