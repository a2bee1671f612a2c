package tengen.referee;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.referee.Matches.IDLER;
import static tengen.referee.Matches.WINNER;
import static tengen.referee.Matches.assertSays;
import static tengen.referee.Matches.between;
import static tengen.referee.Matches.games;
import static tengen.referee.Matches.losses;
import static tengen.referee.Matches.play;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tengen.records.match.Manifest;
import tengen.records.match.MatchGame;

@Timeout(120)
class FaultyBrainTest {
  @TempDir Path out;

  private String once() {
    return " 'once=" + out.resolve("struck") + "'";
  }

  @ParameterizedTest
  @CsvSource({
    "crash, crash, exited with code 1",
    "occupied, illegal, which is occupied",
    "outside, illegal, which is off the board",
    "two, illegal, when asked for one move",
    "flood, illegal, flooded its output",
    "endless, illegal, flooded its output"
  })
  void aFaultCostsThatGameOnly(String fault, String reason, String detail) throws IOException {
    play(between(out, IDLER, WINNER + "fault=" + fault + once()));
    assertEquals(List.of("Winner " + reason, "Idler five"), losses(out));
    assertTrue(games(out).get(0).detail().endsWith(detail), games(out).get(0).detail());
    assertEquals(0, ProcessHandle.current().children().filter(FaultyBrainTest::isMock).count());
  }

  private static boolean isMock(ProcessHandle process) {
    return process.info().commandLine().orElse("").contains("mock-brain");
  }

  @ParameterizedTest
  @ValueSource(strings = {"hog", "child-hog"})
  @EnabledOnOs(OS.LINUX)
  void memoryIsCountedOverTheProcessTree(String fault) throws IOException {
    play(between(out, IDLER, WINNER + "fault=" + fault + once()), "memory", "12");
    assertEquals(List.of("Winner memory", "Idler five"), losses(out));
  }

  @Test
  void aBrainThatHangsLosesOnTimeWithEitherColour() throws IOException {
    Match match = between(out, IDLER, WINNER + "fault=hang");
    match.setForLastEngine("turn-time", "50");
    play(match, "tolerance", "10", "line-end", "lf");
    assertEquals(List.of("Winner time", "Winner time"), losses(out));
    assertNull(games(out).get(0).exitCode());
  }

  @Test
  void theMatchClockRunsOutOverSeveralMoves() throws IOException {
    Match match = between(out, IDLER, WINNER + "delay=0.05");
    match.setForLastEngine("match-time", "120");
    play(match, "tolerance", "50", "games", "1");
    assertEquals(List.of("Winner time"), losses(out));
    assertTrue(games(out).get(0).detail().contains("match time"));
  }

  @ParameterizedTest
  @CsvSource({"exit, crash", "refuse, illegal"})
  void aFaultAtStartUpBelongsToThatBrainWithEitherColour(String start, String reason)
      throws IOException {
    play(between(out, WINNER + "start=" + start, IDLER));
    assertEquals(Collections.nCopies(2, "Winner " + reason), losses(out));
  }

  @Test
  void aBrainThatNeverSaysOkLosesOnTime() throws IOException {
    Match match = between(out, "start=silent", "start=silent");
    play(match, "start-time", "100", "games", "1", "line-end", "lf");
    assertEquals("time", games(out).get(0).reason());
    assertEquals(games(out).get(0).black(), games(out).get(0).loser());
  }

  @Test
  void aCrashKeepsItsExitCodeStderrAndTranscript() throws IOException {
    String printed = play(between(out, WINNER + "fault=crash", IDLER), "games", "1");
    MatchGame evidence = games(out).get(0);
    assertEquals(1, evidence.exitCode());
    assertTrue(evidence.stderr().contains("weights.bin"));
    assertTrue(evidence.transcript().containsAll(List.of("> START 15", "< ok", "> DONE")));
    assertTrue(printed.contains("exited with code 1; stderr ends: cannot find"), printed);
  }

  @Test
  void aBrainThatPlaysOneGameOnlyIsRelaunchedAndLosesNothing() throws IOException {
    String printed = play(between(out, WINNER + "start=once", IDLER));
    assertTrue(printed.contains("Winner was relaunched between games: it refused START"), printed);
    assertEquals(List.of("Idler five", "Idler five"), losses(out));
  }

  @Test
  void forfeitsAreReplayedForTheChosenEngineUpToItsLimit() throws IOException {
    Match match = between(out, IDLER, WINNER + "fault=outside" + once());
    match.setForLastEngine("replay-forfeits", "2");
    assertTrue(play(match).contains("Forfeits replayed and not counted: 1"));
    assertEquals(List.of("Idler five", "Idler five"), losses(out));

    Path hopeless = out.resolve("hopeless");
    match = between(hopeless, IDLER, WINNER + "fault=outside");
    match.setForLastEngine("replay-forfeits", "2");
    play(match, "games", "1");
    assertEquals(List.of("Winner illegal"), losses(hopeless));
    assertEquals(2, games(hopeless).get(0).replays());
  }

  @Test
  void aBrainHasTimeToSaveAfterEndEvenWhenATestStopsTheRun() throws IOException {
    Path log = out.resolve("log");
    Match match = between(out, WINNER + "save=0.6 'log=" + log + "'", IDLER);
    String printed = play(match, "sprt", "0,400", "games", "100", "end-time", "60000");
    assertSays("H1 accepted", printed);
    assertFalse(printed.contains("killed"), printed);
    assertEquals(2, Collections.frequency(Files.readAllLines(log), "saved"), "trial and games");
  }

  @Test
  void aBrainThatStaysAfterEndIsKilledAndReported() throws IOException {
    Match match = between(out, WINNER + "save=600", IDLER);
    match.setForLastEngine("end-time", "60000");
    String printed = play(match, "end-time", "50");
    assertSays("Winner was killed: it was still running 50 ms after END", printed);
    assertFalse(printed.contains("Idler was killed"), printed);
  }

  /** Without CR a brain may fail at once, at its first BOARD, or only after it has moved. */
  @ParameterizedTest
  @ValueSource(strings = {"START", "DONE", "TURN"})
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void eachBrainGetsTheLineEndThatItWorksWith(String command) throws IOException {
    Match match = between(out, WINNER + "needs_cr=" + command, IDLER + "hates_cr=1");
    assertSays("Winner works only with line-end=crlf", play(match, "concurrency", "2"));
    assertEquals(List.of("Idler five", "Idler five"), losses(out));

    Path forced = out.resolve("forced");
    play(between(forced, WINNER + "needs_cr=" + command, IDLER), "line-end", "lf");
    assertEquals(List.of("Winner crash", "Winner crash"), losses(forced));
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aPauseIsProposedAndSavesABrainThatDropsHastyCommands() throws IOException {
    Match match = between(out, IDLER, WINNER + "deaf=60000");
    match.setForLastEngine("turn-time", "1000");
    String printed =
        play(match, "games", "1", "tolerance", "0", "end-time", "50", "line-end", "lf");
    assertSays("give it a pause, which is off the clocks: --with pause=50", printed);

    Path paused = out.resolve("paused");
    match = between(paused, IDLER, WINNER + "deaf=15");
    match.setForLastEngine("pause", "170");
    play(match, "games", "1");
    assertEquals(List.of("Idler five"), losses(paused));
    MatchGame game = games(paused).get(0);
    int quickest =
        IntStream.range(game.opening() + 2, game.times().size())
            .filter(i -> i % 2 == 1)
            .map(game.times()::get)
            .min()
            .orElseThrow();
    assertTrue(quickest < 150, "the pause was on the clock: " + game.times());
  }

  @Test
  void aProgramThatCannotStartIsAnErrorBeforeAnyGame() {
    Match match = between(out, IDLER);
    match.addEngine("./no-such-brain --fast");
    IOException error = assertThrows(IOException.class, () -> play(match));
    assertTrue(error.getMessage().startsWith("cannot start ./no-such-brain: "), error.getMessage());
    assertFalse(Files.exists(out.resolve(Manifest.FILE)));
  }
}
