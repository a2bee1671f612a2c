package tengen.brain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs protocol-tests/ against the launcher. Its README defines the expected replies' patterns. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ProtocolScriptsIT {
  private static final String LIVE_MARK =
      "(INFO|MESSAGE REALTIME|MESSAGE depth|MESSAGE \\(\\d+\\)) .*";

  static List<Path> scripts() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("protocol-tests"))) {
      return files.filter(file -> file.toString().endsWith(".in")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("scripts")
  void repliesAsExpected(Path script) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder("target/pbrain-tengen")
            .redirectInput(script.toFile())
            .redirectErrorStream(true)
            .start();
    try (Manager manager = Manager.of(process)) {
      List<String> all = manager.rest();
      Deque<String> replies = new ArrayDeque<>(all);
      for (String expected :
          Files.readAllLines(Path.of(script.toString().replace(".in", ".out")))) {
        if (expected.equals("<live marks>")) {
          while (!replies.isEmpty() && replies.getFirst().matches(LIVE_MARK)) {
            replies.removeFirst();
          }
        } else {
          String reply = replies.isEmpty() ? "" : replies.removeFirst();
          assertTrue(
              matches(expected, reply), script + ": " + reply + " is not " + expected + " " + all);
        }
      }
      assertEquals(List.of(), List.copyOf(replies));
      assertEquals(0, process.waitFor());
    }
  }

  @Test
  void thePatternsCanFail() {
    assertFalse(matches("7,7 | 8,8", "7,8"));
    assertFalse(matches("<point> except 7,7 8,8", "8,8"));
    assertFalse(matches("<point> <point>", "1,1 1,1"));
    assertFalse(matches("FORBID .", "FORBID 0707."));
    assertFalse(matches("MESSAGE depth *", "ERROR depth 1"));
  }

  private static boolean matches(String expected, String reply) {
    String[] parts = expected.split(" except ", 2);
    List<String> words = List.of(reply.split(" ", -1));
    if ((parts.length == 2 && List.of(parts[1].split(" ", -1)).contains(reply))
        || (expected.contains("<point>") && words.stream().distinct().count() < words.size())) {
      return false;
    }
    return Arrays.stream(parts[0].split(" \\| ", -1))
        .map(form -> Pattern.quote(form).replace("*", "\\E.+\\Q"))
        .anyMatch(form -> reply.matches(form.replace("<point>", "\\E\\d+,\\d+\\Q")));
  }
}
