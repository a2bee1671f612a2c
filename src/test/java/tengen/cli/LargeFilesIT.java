package tengen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Collections go through a heap that could not hold them. */
class LargeFilesIT {
  @TempDir private Path dir;

  private void expect(
      String expected, String command, String head, String item, int count, String tail)
      throws IOException {
    Path file = dir.resolve("large");
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(head);
      for (int i = 0; i < count; i++) {
        out.write(item);
      }
      out.write(tail);
    }
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> words =
        new ArrayList<>(List.of(java, "-Xmx24m", "-XX:+UseSerialGC", "-jar", "target/tengen.jar"));
    words.addAll(List.of(command.split(" ", -1)));
    words.add(file.toString());
    Process process = new ProcessBuilder(words).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertTrue(output.contains(expected), output);
  }

  @Test
  void sgf() throws IOException {
    expect("Game 200000 of 200000", "show --game 200000", "", "(;SZ[32]AB[aa:EE])", 200_000, "");
  }

  @Test
  void renjuNet() throws IOException {
    String game = "<game black='1' bresult='1'><move>h8 i9 j7</move><info>&amp;</info></game>\n";
    String head = "<database><player id='1' name='Ann'/>";
    expect(
        "Game 1 of 150000 with that player",
        "show --player Ann",
        head,
        game,
        150_000,
        "</database>");
  }

  @Test
  void positions() throws IOException {
    expect(
        "\"number\":1000000",
        "solve --json --hash 1 --game 1000000",
        "",
        "b;h8;h9\n",
        1_000_000,
        "");
  }

  @Test
  void somethingThatIsNoProof() throws IOException {
    expect("line 1: this is not a Tengen proof", "verify", "", "a\n", 4_000_000, "");
  }
}
