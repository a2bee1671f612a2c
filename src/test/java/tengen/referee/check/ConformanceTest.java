package tengen.referee.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tengen.protocol.manager.EngineProcess;
import tengen.rules.Rule;

class ConformanceTest {
  private static final int PATIENT = 60_000;

  private record Report(boolean passed, String text) {
    /** The names of the checks with this result. */
    List<String> rows(String result) {
      return text.lines()
          .filter(line -> line.startsWith(result, 27))
          .map(line -> line.substring(9, 26).strip())
          .toList();
    }

    void assertFails(String... checks) {
      assertEquals(List.of(checks), rows("FAIL"), text);
      assertEquals(checks.length == 0, passed, text);
    }

    void assertSays(String words) {
      assertTrue(text.contains(words), text);
    }
  }

  private static List<String> mock(String fault) {
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-Xmx300m",
        "-cp",
        "target/classes" + File.pathSeparator + "target/test-classes",
        MockBrain.class.getName(),
        fault);
  }

  private static Report run(CheckSettings settings, String... only) throws IOException {
    StringWriter text = new StringWriter();
    boolean passed = Conformance.run(settings, List.of(only), new PrintWriter(text));
    return new Report(passed, text.toString());
  }

  private static Report run(String fault, String... only) throws IOException {
    return run(new CheckSettings(mock(fault), null, List.of(), 300, PATIENT, PATIENT, 350), only);
  }

  @Test
  void aSoundBrainPassesEverything() throws IOException {
    Report report = run("none");
    report.assertFails();
    assertEquals(30, report.rows("PASS").size() + report.rows("WARN").size(), report.text());
  }

  @Test
  void whatIsOptionalMayBeRefusedUnlessItIsClaimed() throws IOException {
    Report report = run("minimal", "START 15", "RESTART", "SWAP2BOARD", "freestyle", "renju");
    report.assertFails();
    assertEquals(List.of("START 15", "RESTART", "SWAP2BOARD", "renju"), report.rows("SKIP"));
    List<Rule> claimed = List.of(Rule.RENJU);
    run(new CheckSettings(mock("minimal"), null, claimed, 300, PATIENT, PATIENT, 350), "rule")
        .assertFails("renju");
  }

  @Test
  void thePositionsTellEveryRuleFromEveryOther() throws Exception {
    // Side by side, since a check mostly waits for stray lines.
    List<FutureTask<Report>> runs =
        Stream.of(Rule.values())
            .map(played -> new FutureTask<>(() -> run("plays-" + played.label(), "rule")))
            .toList();
    runs.forEach(task -> new Thread(task).start());
    for (Rule played : Rule.values()) {
      Report report = runs.get(played.ordinal()).get();
      assertEquals(List.of(played.label()), report.rows("PASS"), report.text());
      assertEquals(4, report.rows("FAIL").size(), report.text());
    }
  }

  @Test
  void wrongMovesAreNamed() throws IOException {
    run("fouling", "renju").assertSays("double three: played h8, a foul (double three)");
    Report occupied = run("occupied", "BEGIN", "BOARD", "SWAP2BOARD");
    occupied.assertFails("BOARD", "SWAP2BOARD");
    occupied.assertSays("played 0,0, which is occupied");
    run("transposed", "freestyle").assertSays("block after TURN: played");
    run("forgetful", "TAKEBACK").assertFails("TAKEBACK");
  }

  @Test
  void aCrashKeepsItsCodeAndStderrAndCutsTheSuiteShort() throws IOException {
    Report report = run("crash");
    report.assertFails("START 20", "START 15", "without waiting", "ABOUT");
    report.assertSays("exited with code 3");
    report.assertSays("stderr: out of cheese [2J");
    report.assertSays("not run: the brain keeps crashing or hanging");
  }

  @Test
  void silenceFails() throws IOException {
    Report report = run(new CheckSettings(mock("mute"), null, List.of(), 1, 0, 200, 350), "BEGIN");
    report.assertFails("BEGIN");
    report.assertSays("no reply to START 15 in 200 ms");
  }

  @Test
  void stayingAfterEndFails() throws IOException {
    // A script, since the time to leave is also the time to start.
    List<String> stayer =
        List.of("sh", "src/test/resources/tengen/referee/mock-brain.sh", "save=600");
    Report report = run(new CheckSettings(stayer, null, List.of(), 1, 0, 700, 350), "END");
    report.assertFails("END");
    report.assertSays("still running 700 ms after END");
  }

  @Test
  void strayLinesFailOnlyTheirOwnRow() throws IOException {
    Report report = run("chatty", "BEGIN", "output");
    report.assertFails("stdout");
    report.assertSays("2 lines, the first 'thinking...' during command BEGIN");
    assertEquals(List.of("stderr"), report.rows("WARN"));
  }

  @Test
  void lateMovesFailTheClock() throws IOException {
    CheckSettings strict = new CheckSettings(mock("slow"), null, List.of(), 50, 10, PATIENT, 350);
    run(strict, "turn of 0 ms", "match").assertFails("turn of 0 ms", "match");
  }

  @Test
  void aGreedyBrainFailsTheMemoryLimit() throws IOException {
    assumeTrue(EngineProcess.measuresMemory());
    Report report =
        run(new CheckSettings(mock("greedy"), null, List.of(), 1, 0, PATIENT, 100), "memory");
    report.assertFails("100 MB");
    assertEquals(List.of("70 MB"), report.rows("WARN"));
  }

  @Test
  void badArgumentsAreErrorsNotRows() {
    CheckSettings missing =
        new CheckSettings(List.of("./no-such-brain"), null, List.of(), 1, 0, 1, 1);
    assertThrows(IOException.class, () -> run(missing));
    assertThrows(IllegalArgumentException.class, () -> run("none", "nonsense"));
  }
}
