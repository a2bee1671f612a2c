package tengen.eval;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class KernelChoiceIT {
  /** Prints how many rounds the warm-up took, and what it chose. */
  public static void main(String[] arguments) {
    System.out.println(
        KernelChoice.settled(Network.builtIn()).name() + " " + KernelChoice.rounds());
  }

  @Test
  void withoutTheOptimisingCompilerTheWarmUpGivesUpEarly() throws Exception {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "--add-modules=jdk.incubator.vector",
                "-cp",
                System.getProperty("java.class.path"),
                KernelChoiceIT.class.getName())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    String[] words = new String(process.getInputStream().readAllBytes(), UTF_8).strip().split(" ");
    assertEquals(0, process.waitFor());
    assertEquals(KernelChoice.scalar().name(), words[0]);
    int rounds = Integer.parseInt(words[1]);
    assertTrue(rounds > 0 && rounds < 100, rounds + " rounds");
  }
}
