package tengen.referee;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.referee.Matches.IDLER;
import static tengen.referee.Matches.WINNER;
import static tengen.referee.Matches.games;
import static tengen.referee.Matches.losses;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tengen.referee.report.ReportPage;

/** The real launcher, and the things that happen to a run from outside. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class MatchIT {
  @TempDir Path folder;

  private Process launch(String winner, String... more) throws IOException {
    List<String> command = new ArrayList<>(List.of("target/tengen", "match"));
    command.addAll(List.of("--engine", Matches.mock(IDLER), "--with", "name=First"));
    command.addAll(List.of("--with", "turn-time=60000", "--engine"));
    command.add(Matches.mock(WINNER + "'log=" + folder.resolve("log") + "' " + winner));
    command.addAll(List.of("--start-time", "60000", "--out", folder.toString()));
    command.addAll(List.of(more));
    return new ProcessBuilder(command).redirectErrorStream(true).start();
  }

  private static String output(Process process) throws IOException {
    return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
  }

  private void awaitFile(String name) throws InterruptedException {
    while (!Files.exists(folder.resolve(name))) {
      Thread.sleep(10);
    }
  }

  private static void signal(String name, List<ProcessHandle> processes) throws Exception {
    List<String> command = new ArrayList<>(List.of("sh", "-c", "kill -s \"$@\"", "sh", name));
    processes.forEach(process -> command.add(Long.toString(process.pid())));
    new ProcessBuilder(command).start().waitFor();
  }

  /** The time limit fails the test if one lives on. A zombie has no command. */
  private static void awaitDeath(List<ProcessHandle> processes) throws InterruptedException {
    assertTrue(processes.size() >= 2);
    while (processes.stream().anyMatch(p -> p.isAlive() && p.info().command().isPresent())) {
      Thread.sleep(10);
    }
  }

  private String hangOnce() {
    return "fault=hang 'once=" + folder.resolve("hung") + "'";
  }

  @Test
  void aKilledRunLeavesNoBrainAndResumesAndASecondRunIsRefused() throws Exception {
    String[] options = {"--games", "12", "--concurrency", "2", "--turn-time", "100000"};
    Process first = launch(hangOnce(), options);
    awaitFile("hung");
    while (games(folder).size() < 11) {
      Thread.sleep(10);
    }
    Process second = launch(hangOnce(), options);
    assertTrue(output(second).contains("in use by another run"));
    assertEquals(1, second.waitFor());
    List<ProcessHandle> children = first.descendants().toList();
    first.destroyForcibly().waitFor();
    awaitDeath(children);

    Process again = launch(hangOnce(), options);
    String printed = output(again);
    assertEquals(0, again.waitFor(), printed);
    assertTrue(printed.contains("resuming after 11"), printed);
    assertEquals(Collections.nCopies(12, "First five"), losses(folder));
    assertTrue(Matches.tengen(0, "report", folder).contains("First against Winner: +0 -12 =0"));
  }

  /** As timeout(1) does it. The child is in a session of its own, and younger than any sample. */
  @Test
  void aKillOfTheWholeGroupLeavesNoChild() throws Exception {
    Files.writeString(
        folder.resolve("brain.sh"),
        """
        while read -r command rest; do
          case $command in
          START) echo OK ;;
          END) exit ;;
          DONE) setsid sh -c 'echo $$ >child; kill -s KILL -- -$0; exec sleep 600' $PPID ;;
          esac
        done
        """);
    String tengen = Path.of("target/tengen").toAbsolutePath().toString();
    String command =
        "setsid -w \"$0\" match --engine 'sh brain.sh' --engine 'sh brain.sh' --turn-time 99000";
    new ProcessBuilder("sh", "-c", command, tengen).directory(folder.toFile()).start().waitFor();
    long child = Long.parseLong(Files.readString(folder.resolve("child")).strip());
    while (ProcessHandle.of(child).flatMap(process -> process.info().command()).isPresent()) {
      Thread.sleep(10);
    }
  }

  @Test
  void aTildeIsTheHomeFolderInAFileAndAfterAnEqualsSign() throws Exception {
    Path home = Files.createDirectory(folder.resolve("home"));
    Files.writeString(home.resolve("book.txt"), "h8");
    Files.writeString(folder.resolve("t.toml"), "out = '~/res'\ngames = 1");
    String mock = Matches.mock("");
    ProcessBuilder builder =
        new ProcessBuilder(
            "target/tengen",
            "match",
            folder.resolve("t.toml").toString(),
            "--openings=~/book.txt",
            "--start-time=60000",
            "--turn-time=60000",
            "--engine",
            mock,
            "--with",
            "dir=~",
            "--engine",
            mock);
    builder.environment().put("HOME", home.toString());
    String printed = output(builder.redirectErrorStream(true).start());
    assertEquals(1, games(home.resolve("res")).size(), printed);
    assertTrue(games(home.resolve("res")).get(0).moves().startsWith("h8"));
  }

  /** TERM stands in for Ctrl-C's INT, which a build that runs in the background would ignore. */
  @Test
  void aSignalToTheWholeGroupCostsNoBrainAGame() throws Exception {
    Process run = launch(hangOnce(), "--turn-time", "100000");
    awaitFile("hung");
    List<ProcessHandle> children = run.descendants().toList();
    signal("TERM", Stream.concat(children.stream(), Stream.of(run.toHandle())).toList());
    assertTrue(output(run).contains("Interrupted"));
    assertEquals(143, run.waitFor());
    awaitDeath(children);
    assertEquals(List.of(), games(folder));
    assertTrue(Files.exists(folder.resolve(ReportPage.FILE)));
  }

  @Test
  void aPauseOfTheRefereeCostsNoBrainAGame() throws Exception {
    String stopper = hangOnce().replace("fault=hang", "fault=stop-referee");
    Process run = launch(stopper, "--games", "1", "--turn-time", "1000", "--tolerance", "0");
    assertTrue(output(run).contains("the referee itself was paused"));
    assertEquals(List.of("First five"), losses(folder));
  }
}
