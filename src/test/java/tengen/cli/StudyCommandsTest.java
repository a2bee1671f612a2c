package tengen.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.cli.Run.assertFails;
import static tengen.cli.Run.assertSays;
import static tengen.cli.Run.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tengen.eval.Network;
import tengen.records.Sgf;
import tengen.records.SgfNode;

/** Solve, verify and analyze, through the command line. */
class StudyCommandsTest {
  private static final String BY_THREES = "b;f8g8h9h10;a1a3";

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

  @Test
  void aProofOfTheFirstReleaseStillVerifies(@TempDir Path folder) throws IOException {
    Path proof = folder.resolve("old.proof");
    try (InputStream in = getClass().getResourceAsStream("/tengen/solver/release-0.1.0.proof")) {
      Files.copy(in, proof);
    }
    assertSays(run("verify", proof), "valid proof 1: Black", "valid proof 2: White", ": g7 wins");
    assertSays(run("verify --rows bottom", proof), ": g9 wins");
  }

  @Test
  void judgesEveryDefence(@TempDir Path folder) throws IOException {
    Path proof = folder.resolve("a.proof");
    String command = "solve --defences --nodes 9999 --rows bottom --size 9 d3a9e3a7f3";
    assertSays(run(command), "Black threatens a win", "(+): c3 g3\n", "Lost in 2: 74 points");
    JsonNode json = new ObjectMapper().readTree(run(command + " --json --proof", proof).out());
    List<String> holding = new ArrayList<>();
    for (JsonNode defence : json.get("defences")) {
      if (!defence.get("verdict").asText().equals("win")) {
        holding.add(defence.get("move").asText() + " " + defence.get("verdict").asText());
      }
    }
    assertEquals(List.of("c3 none", "g3 none"), holding);
    assertSays(run("verify", proof), "valid proof 74:");
  }

  @Test
  void linesAreInOrderAndMirrorMovesAreOne() throws IOException {
    JsonNode lines =
        new ObjectMapper()
            .readTree(run("analyze --json -n 12 --nodes 9000 h8h9h10h7").out())
            .get("lines");
    List<Double> rates = new ArrayList<>();
    List<String> moves = new ArrayList<>();
    for (JsonNode line : lines) {
      rates.add(line.get("winRate").asDouble());
      moves.add(line.get("move").asText());
      line.get("mirrors").forEach(mirror -> moves.add(mirror.asText()));
    }
    assertEquals(12, rates.size());
    assertEquals(rates.stream().sorted(Comparator.reverseOrder()).toList(), rates);
    assertEquals(moves.stream().distinct().toList(), moves);
    assertTrue(moves.containsAll(List.of("g9", "i9")), moves.toString());
  }

  @Test
  void aWinIsFoundWhicheverOfItsMirrorImagesIsSearched() {
    for (String count : List.of("1", "3")) {
      assertSays(run("analyze --nodes 2000 -n " + count, "b;g8h8i8;h1"), "1. f8   100.0%");
      assertSays(run("analyze --nodes 2000 -n " + count, "b;h7h8h9;a8"), "1. h6   100.0%");
      assertSays(run("analyze --nodes 2000 -n " + count, "w;g8h8i8;h1"), "1. f8 ");
    }
  }

  @Test
  void commentsInSgfCountRowsFromTheBottom(@TempDir Path folder) throws IOException {
    Path sgf = folder.resolve("a.sgf");
    assertSays(run("analyze --nodes 200 h3a15i3a13j3 --sgf", sgf), "open three h3 i3 j3");
    assertTrue(Files.readString(sgf).contains("open three h13 i13 j13"));
    assertSays(run("solve a1a3b1b3c1c3d1d5 --sgf", sgf), "e1 makes five");
    assertTrue(Files.readString(sgf).contains("B[ea]C[e15 makes five.]"));
  }

  @Test
  void analyzesWithANetworkFromAFile(@TempDir Path folder) throws IOException {
    byte[] bytes = Network.builtIn().toBytes();
    Path network = Files.write(folder.resolve("a.net"), bytes);
    assertSays(run("analyze --nodes 200 h8 --network", network), "Best moves");
    bytes[bytes.length / 2] ^= 1;
    assertFails(
        run("analyze --nodes 200 h8 --network", Files.write(network, bytes)), "a.net is damaged");
  }
}
