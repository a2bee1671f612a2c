package tengen.brain;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tengen.eval.Network;
import tengen.search.Engine;

/** The launchers and the process, run from another folder with both outputs merged. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LauncherIT {
  private static final Path TARGET = Path.of("target").toAbsolutePath();
  private static final String BRAIN = TARGET.resolve("pbrain-tengen").toString();
  private static final String TENGEN = TARGET.resolve("tengen").toString();
  private static final String JAR = TARGET.resolve("tengen.jar").toString();
  private static final String JAVA = System.getProperty("java.home") + "/bin/java";

  @TempDir private Path folder;

  private Process launch(Map<String, String> environment, String... command) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().remove("JAVA_TOOL_OPTIONS");
    builder.environment().putAll(environment);
    return builder.redirectErrorStream(true).start();
  }

  private void assertIsBrain(Map<String, String> environment, String... command) throws Exception {
    Process process = launch(environment, command);
    try (Manager manager = Manager.of(process)) {
      manager.send("START 20", "INFO max_node 500", "TURN 9,9", "END");
      assertEquals("OK", manager.line());
      assertTrue(manager.move().matches("\\d+,\\d+"));
      assertEquals(List.of(), manager.rest());
      assertEquals(0, process.waitFor());
    }
  }

  private String output(int status, Map<String, String> environment, String... command)
      throws Exception {
    Process process = launch(environment, command);
    try (Manager manager = Manager.of(process)) {
      manager.closeInput();
      String text = String.join("\n", manager.rest());
      assertEquals(status, process.waitFor(), text);
      return text;
    }
  }

  @Test
  void everyWayToStartTheBrain() throws Exception {
    assertIsBrain(Map.of(), BRAIN, "--force-utf8");
    assertIsBrain(Map.of(), TENGEN, "brain", "--seed", "3");
    assertIsBrain(Map.of(), JAVA, "-jar", JAR);
    assertIsBrain(Map.of(), JAVA, "-jar", JAR, "--force-utf8");
  }

  @Test
  void theJvmAnnouncesNothing() throws Exception {
    String flag = "-XX:+UseG1GC";
    assertIsBrain(
        Map.of("JAVA_TOOL_OPTIONS", flag, "_JAVA_OPTIONS", flag, "JDK_JAVA_OPTIONS", flag), BRAIN);
  }

  @Test
  void worksThroughLinksIntoAnOddFolder() throws Exception {
    Path home = Files.createDirectory(folder.resolve("-My AI's $HOME * \"x\""));
    for (String name : List.of("tengen", "pbrain-tengen", "tengen.jar")) {
      Files.copy(TARGET.resolve(name), home.resolve(name), COPY_ATTRIBUTES);
    }
    Path bin = Files.createDirectory(folder.resolve("b in"));
    Files.createSymbolicLink(bin.resolve("one"), bin.relativize(home.resolve("pbrain-tengen")));
    Files.createSymbolicLink(folder.resolve("engine"), bin.resolve("one"));
    Files.createSymbolicLink(bin.resolve("t"), bin.relativize(home.resolve("tengen")));
    assertIsBrain(Map.of(), "/bin/sh", "engine");
    assertTrue(output(0, Map.of(), bin.resolve("t").toString()).startsWith("Usage: tengen"));
  }

  /** A shell spells the names, since this JVM's own locale may not. */
  private static String[] inAccentedFolder(String commands) {
    String script =
        "home=$(printf 'Jos\\303\\251'); mkdir -p \"$home\"; cp \"$@\" \"$home\"; cd \"$home\"; ";
    return new String[] {"/bin/sh", "-c", script + commands, "sh", BRAIN, TENGEN, JAR};
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "LC_ALL=POSIX", "LANG=xx_XX.UTF-8 LC_CTYPE=C.UTF-8"})
  @EnabledOnOs(OS.LINUX)
  void needsNoLocale(String variables) throws Exception {
    String bare = "exec env -i JAVA_HOME='" + System.getProperty("java.home") + "' " + variables;
    assertIsBrain(Map.of(), inAccentedFolder(bare + " ./pbrain-tengen"));
    String show = "echo h8i9 >\"$home.txt\"; " + bare + " ./tengen convert \"$home.txt\" --to pos";
    assertEquals("h8i9", output(0, Map.of(), inAccentedFolder(show)));
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void makesNoFolderThatItCannotSpell() throws Exception {
    String match = "exec env -i '" + JAVA + "' -jar '" + JAR + "' match --engine a --engine b";
    assertTrue(output(1, Map.of(), inAccentedFolder(match)).contains("LC_ALL"));
    assertEquals("1", output(0, Map.of(), "/bin/sh", "-c", "ls | wc -l"));
  }

  @ParameterizedTest
  @ValueSource(ints = {600_000, 2_000_000})
  @EnabledOnOs(OS.LINUX)
  void startsUnderALimitOnAddressSpace(int kilobytes) throws Exception {
    String limited = "ulimit -v " + kilobytes + "; exec \"$@\"";
    assertIsBrain(Map.of(), "/bin/sh", "-c", limited, "sh", BRAIN);
    assertTrue(
        output(0, Map.of(), "/bin/sh", "-c", limited, "sh", TENGEN, "-V").startsWith("Tengen"));
    String tiny = limited.replace("" + kilobytes, "300000");
    assertTrue(output(1, Map.of(), "/bin/sh", "-c", tiny, "sh", BRAIN).startsWith("ERROR ulimit"));
  }

  @Test
  void itsListOfParametersIsAFileToTuneBy() throws Exception {
    Files.writeString(folder.resolve("all.toml"), output(0, Map.of(), BRAIN, "--parameters"));
    List<String> tune = List.of(TENGEN, "tune", "all.toml", "--engine", BRAIN);
    List<String> brief = List.of("--games=2", "--final-games=2", "--nodes=50", "--move-cap=20");
    String[] command = Stream.concat(tune.stream(), brief.stream()).toArray(String[]::new);
    Map<String, String> shortLived =
        Map.of("TENGEN_JAVA_OPTS", "-XX:TieredStopAtLevel=1 -Dtengen.kernels=scalar");
    assertTrue(output(0, shortLived, command).contains(Engine.parameters().get(0).name()));
  }

  @Test
  void playsWithTheNetworkThatIsNamed() throws Exception {
    float[] rows = new float[Network.builtIn().toRows().length];
    Files.write(folder.resolve("blank.net"), Network.quantise(rows, "blank").toBytes());
    for (List<String> words :
        List.of(List.of("--network", "blank.net"), List.of("--network=blank.net"))) {
      String[] command = Stream.concat(Stream.of(BRAIN), words.stream()).toArray(String[]::new);
      try (Manager manager = Manager.of(launch(Map.of(), command))) {
        // The tempo is all that the search adds to a blank network's score.
        manager.send("START 15", "INFO tempo 0", "INFO max_depth 1", "TURN 7,7");
        assertTrue(manager.until("MESSAGE .*").get(1).contains(" eval 0 "));
      }
    }
    assertTrue(output(1, Map.of(), BRAIN, "--network", "absent").matches("ERROR no such.*absent"));
    assertTrue(
        output(1, Map.of(), BRAIN, "--network", JAR).matches("ERROR .*not a Tengen network"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"pbrain-tengen", "tengen"})
  void namesWhatIsMissing(String name) throws Exception {
    Path alone = Files.copy(TARGET.resolve(name), folder.resolve(name), COPY_ATTRIBUTES);
    assertTrue(output(1, Map.of(), alone.toString()).matches("ERROR .*tengen.jar.*"));
    Map<String, String> noJava = Map.of("PATH", folder.toString(), "JAVA_HOME", "");
    assertTrue(
        output(1, noJava, TARGET.resolve(name).toString()).startsWith("ERROR cannot find java"));
  }

  @Test
  void startUpLoadsNothingSlow() throws Exception {
    String answer;
    Process process = launch(Map.of("TENGEN_JAVA_OPTS", "-Xlog:class+load:file=loaded"), BRAIN);
    try (Manager manager = Manager.of(process)) {
      manager.send("START 15", "END");
      answer = manager.line();
      process.waitFor();
    }
    assertEquals("OK", answer);
    String loaded = Files.readString(folder.resolve("loaded"));
    assertTrue(loaded.contains("tengen.brain.Session"));
    for (String slow : List.of("picocli", "slf4j", "logback", "tengen\\S*\\$\\$Lambda")) {
      assertFalse(loaded.matches("(?s).* \\S*" + slow + ".*"), slow);
    }
  }

  @Test
  void theSearchIsLoadedWithTheEngineWhichATurnCanGiveUpWaitingFor() throws Exception {
    assertIsBrain(Map.of("TENGEN_JAVA_OPTS", "-Xlog:class+load:file=loaded:tid"), BRAIN);
    List<String> loaded = Files.readAllLines(folder.resolve("loaded"));
    String loader = threadThatLoaded("tengen.search.Searcher", loaded);
    assertNotEquals(loader, threadThatLoaded("tengen.brain.Thinker", loaded));
    assertEquals(loader, threadThatLoaded("tengen.search.Deepening", loaded));
    assertEquals(loader, threadThatLoaded("tengen.search.RootMove", loaded));
  }

  private static String threadThatLoaded(String type, List<String> log) {
    return log.stream()
        .filter(line -> line.contains(" " + type + " "))
        .map(line -> line.replaceFirst("\\D*(\\d+).*", "$1"))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void logsOnlyToTheFileAskedFor() throws Exception {
    assertIsBrain(Map.of("TENGEN_LOG", "a ${b}.log"), BRAIN);
    assertIsBrain(Map.of(), BRAIN, "--log", "a ${b}.log");
    List<String> log = Files.readAllLines(folder.resolve("a ${b}.log"));
    assertEquals(2, log.stream().filter(line -> line.endsWith("< TURN 9,9")).count());
    assertTrue(output(1, Map.of(), BRAIN, "--log", "no/where").startsWith("ERROR cannot write"));
  }

  @Test
  void endDuringASearchExitsWithStatusZero() throws Exception {
    Process process = launch(Map.of(), BRAIN);
    try (Manager manager = Manager.of(process)) {
      manager.send("yxshowinfo", "START 15", "INFO timeout_turn 3600000", "TURN 2,2");
      manager.until("MESSAGE REALTIME BEST .*");
      manager.send("END");
      assertEquals(0, process.waitFor());
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {100_000_000, 350 << 20})
  @EnabledOnOs(OS.LINUX)
  void staysWithinMaxMemoryAsTheTableGrows(long limit) throws Exception {
    Process process = launch(Map.of(), BRAIN);
    try (Manager manager = Manager.of(process)) {
      manager.send("START 20", "INFO max_memory " + limit, "INFO max_depth 6");
      assertEquals("OK", manager.line());
      for (int millis : new int[] {300, 5_000, 3_600_000}) {
        manager.send("INFO timeout_turn " + millis, "BOARD", "2,2,2", "DONE");
        manager.move();
      }
      String status = Files.readString(Path.of("/proc/" + process.pid() + "/status"));
      long peak = 1024 * Long.parseLong(status.replaceAll("(?s).*VmHWM:\\s*(\\d+).*", "$1"));
      assertTrue(peak <= limit, peak + " bytes");
    }
  }
}
