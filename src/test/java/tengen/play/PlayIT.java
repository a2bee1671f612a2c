package tengen.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tengen.play.session.SavedGame;
import tengen.rules.Rule;

/** The packaged program, with a saved game of an earlier run in its state folder. */
@Timeout(180)
class PlayIT {
  @TempDir private Path folder;

  private Path leaveAGame() throws IOException {
    Path file = Files.createDirectories(folder.resolve("tengen")).resolve("game.sgf");
    return Files.writeString(
        file, SavedGame.write(Games.played(Games.twoPeople(Rule.RENJU), "c3")));
  }

  private Process start(String option, String arguments) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command = new ArrayList<>(List.of(java, option, "-jar", "target/tengen.jar"));
    command.addAll(List.of(arguments.split(" ")));
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().put("XDG_STATE_HOME", folder.toString());
    builder.environment().put("LC_ALL", "zh_CN.UTF-8");
    return builder.start();
  }

  private static String finish(Process process, String input) throws Exception {
    try (OutputStream in = process.getOutputStream()) {
      in.write(input.getBytes(UTF_8));
    }
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, process.waitFor(), output);
    return output;
  }

  @Test
  void pipedInputIsNeitherOfferedTheGameNorOverwritesIt() throws Exception {
    Path file = leaveAGame();
    String before = Files.readString(file);
    String output = finish(start("-Xshare:auto", "play --terminal --white human"), "h8\nmoves\n");
    assertTrue(output.contains("轮到白方") && output.contains("1. h8"), output);
    assertEquals(before, Files.readString(file));
  }

  @Test
  void theBoardIsServedFromTheJarAndOffersTheGame() throws IOException {
    leaveAGame();
    Process process = start("-Xshare:auto", "play --port 0 --no-browser");
    try {
      URI board = board(process);
      assertTrue(fetch(board.resolve("main.js")).contains("import"));
      String game = fetch(board.resolve("api/game"));
      assertTrue(game.contains("\"offered\":true") && game.contains("c3"), game);
    } finally {
      process.destroyForcibly().onExit().join();
    }
  }

  @Test
  void aFileOfNamesKeepsThemOnThePage() throws IOException {
    Path file = Files.writeString(folder.resolve("list.txt"), "1. h8 h9 2. j10");
    Process process = start("-Xshare:auto", "play --port 0 --no-browser " + file);
    try {
      assertTrue(fetch(board(process).resolve("api/manual")).contains("\"rows\":\"top\""));
    } finally {
      process.destroyForcibly().onExit().join();
    }
  }

  @Test
  void aBrainLoadsNothingOfTheGameOrItsServer() throws Exception {
    String classes = finish(start("-verbose:class", "brain"), "START 15\nINFO level 1\nBEGIN\n");
    assertTrue(classes.contains("tengen.brain."));
    assertFalse(classes.contains("tengen.play.") || classes.contains("httpserver"));
  }

  private static URI board(Process process) {
    return process
        .inputReader(UTF_8)
        .lines()
        .filter(line -> line.contains("http"))
        .map(line -> URI.create(line.replaceAll(".*(http\\S+).*", "$1")))
        .findFirst()
        .orElseThrow();
  }

  private static String fetch(URI uri) throws IOException {
    try (InputStream in = uri.toURL().openStream()) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
