package tengen.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tengen.records.Sgf;
import tengen.records.SgfNode;

/** Solve, verify and analyze, through the command line. */
class StudyCommandsTest {
  private static final String BY_THREES = "b;f8g8h9h10;a1a3";

  private record Run(int status, String out, String err) {}

  /** The words are split at spaces; the arguments after them are passed whole. */
  private static Run run(String words, Object... more) {
    List<String> arguments = new ArrayList<>(List.of(words.split(" ", -1)));
    List.of(more).forEach(argument -> arguments.add(argument.toString()));
    PrintStream oldOut = System.out;
    PrintStream oldErr = System.err;
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    try {
      System.setOut(new PrintStream(out, true, UTF_8));
      System.setErr(new PrintStream(err, true, UTF_8));
      int status = TengenCommand.commandLine().execute(arguments.toArray(new String[0]));
      return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    } finally {
      System.setOut(oldOut);
      System.setErr(oldErr);
    }
  }

  private static void assertFails(Run run, String cause) {
    assertEquals(1, run.status());
    assertTrue(run.err().contains(cause), run.err());
    assertEquals("", run.out());
  }

  @Test
  void theFirstWordIsTheVerdict() {
    String win = run("solve --rule renju --size 15 --time 60000 h8a1i8a3j8a5").out();
    assertTrue(win.startsWith("win\nMain line: ") && win.contains("X3"), win);
    assertTrue(run("solve --vcf --nodes 99999", BY_THREES).out().startsWith("none\n"));
    assertTrue(run("solve --nodes 1", BY_THREES).out().startsWith("unknown\n"));
    String foul = run("solve --rule renju --black f8i8h9h10c3 --white d4e5f6 --to-move w").out();
    assertTrue(foul.contains("g7 (Black's block at h8 is a foul)"), foul);
  }

  @Test
  void aProofVerifiesUntilItIsDamaged(@TempDir Path folder) throws IOException {
    Path proof = folder.resolve("a.proof");
    Path sgf = folder.resolve("a.sgf");
    assertEquals(0, run("solve --nodes 99999", BY_THREES, "--proof", proof, "--sgf", sgf).status());
    assertTrue(run("verify", proof).out().startsWith("valid"));
    SgfNode root = Sgf.read(sgf).get(0);
    assertEquals(4, root.values("AB").size());
    assertTrue(root.children().get(0).children().size() > 2);

    String text = Files.readString(proof);
    Files.writeString(proof, text.replace("\n", "\r\n"), UTF_16);
    assertEquals(0, run("verify", proof).status());
    Files.writeString(proof, text.replace("a1a3", "a1a2a3"));
    assertFails(run("verify", proof), "White makes five");
    assertFails(run("verify", sgf), "not a Tengen proof");
  }

  @Test
  void aBadLineDoesNotStopAFile(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("problems.txt");
    Files.writeString(file, "# three\n" + BY_THREES + ";\u00e9 (1)\n\nw;h8;h8;twice\nW;h8;i9\n");
    Run run = run("solve --json --nodes 99999", file);
    assertEquals(1, run.status());
    assertTrue(run.err().contains("line 4: h8 is occupied"), run.err());
    List<String> lines = run.out().lines().toList();
    ObjectMapper mapper = new ObjectMapper();
    assertEquals("win", mapper.readTree(lines.get(0)).get("verdict").asText());
    assertEquals("\u00e9 (1)", mapper.readTree(lines.get(0)).get("name").asText());
    assertTrue(mapper.readTree(lines.get(1)).has("error"));
    assertEquals("none", mapper.readTree(lines.get(2)).get("verdict").asText());
    assertFails(run("solve --proof", file, file), "it is the file being read");
    Path unwritten = folder.resolve("none.proof");
    assertEquals(0, run("solve --game 3 --proof", unwritten, file).status());
    assertFalse(Files.exists(unwritten));
  }

  @Test
  void badInputGetsItsCause() {
    for (String command : List.of("solve", "analyze")) {
      assertFails(run(command + " h8h8"), "h8 is occupied");
      assertFails(run(command + " --size 15 h8p1"), "p1 is off the 15x15 board");
      assertFails(run(command + " a1a2b1b2c1c2d1d2e1"), "move 9, e1, makes five");
      assertFails(run(command + " --rule renju f8a1i8a3h9a5h10a7h8"), "is a foul, double three");
      assertFails(run(command + " x;h8;i9"), "the side to move must be b or w");
      assertFails(run(command + " --black h8"), "--to-move");
      assertFails(run(command + " --time 0 h8"), "--time must be");
      assertFails(run(command + " missing.txt"), "no such file");
    }
    assertFails(run("analyze --threads 0 h8"), "--threads must be");
  }

  @Test
  void analyzesAPositionAndReviewsAGame(@TempDir Path folder) throws IOException {
    ObjectMapper mapper = new ObjectMapper();
    JsonNode position = mapper.readTree(run("analyze --json --nodes 5000 -n 2 h8a1i8a3j8").out());
    assertEquals("open_three", position.at("/threats/0/kind").asText());
    assertEquals(2, position.get("lines").size());
    assertTrue(List.of("g8", "k8").contains(position.at("/lines/0/move").asText()));

    Path game = Files.writeString(folder.resolve("game.txt"), "h8c3i8c4j8c5o1c6o3c7\n");
    Path sgf = folder.resolve("review.sgf");
    String text = run("analyze --nodes 2000 --sgf", sgf, game).out();
    assertTrue(text.contains("   7  Black  o1       0.0%  missed win: "), text);
    assertEquals(10, Sgf.record(Sgf.read(sgf).get(0)).moves().size());
    JsonNode review = mapper.readTree(run("analyze --json --nodes 2000", game).out());
    assertEquals("missed_win", review.at("/moves/6/mark").asText());
  }
}
