package tengen.protocol.manager;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EngineProcessTest {
  private static final int LONG = 30_000;

  private static EngineProcess script(String text) throws IOException {
    return EngineProcess.start(List.of("/bin/sh", "-c", text), null, 0);
  }

  private static long in(int millis) {
    return System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
  }

  /** Waits until the process is gone or is a zombie; the class's time limit fails the test. */
  private static void awaitDeath(long pid) throws InterruptedException {
    while (!Proc.read(pid, "cmdline").isEmpty()) {
      Thread.sleep(10);
    }
  }

  @Test
  void linesEndInAnyWayAndSilenceCanBePolled() throws Exception {
    try (EngineProcess brain = script("printf 'a\\r\\n\\nb\\rc'; read x; echo $x; read x")) {
      assertEquals("a", brain.readLine(in(LONG)));
      assertEquals("b", brain.readLine(in(LONG)));
      assertEquals(Optional.empty(), brain.pollLine(in(30)));
      brain.send("d\n", in(LONG));
      assertEquals(Optional.of("cd"), brain.pollLine(in(LONG)));
      assertEquals(List.of("< a", "< b", "> d", "< cd"), brain.transcript());
    }
  }

  @Test
  void aBrainThatStopsReadingCannotBlockAWrite() throws Exception {
    try (EngineProcess brain = script("sleep 600")) {
      BrainFault fault =
          assertThrows(BrainFault.class, () -> brain.send("x".repeat(4 << 20), in(100)));
      assertEquals(BrainFault.Kind.TIME, fault.kind());
    }
  }

  @Test
  void halfALineBeforeACrashIsNoReplyAndStderrIsBounded() throws Exception {
    try (EngineProcess brain = script("seq 100000 >&2; printf 7,1; exit 3")) {
      BrainFault fault = assertThrows(BrainFault.class, () -> brain.readLine(in(LONG)));
      assertEquals("exited with code 3", fault.getMessage());
      assertTrue(brain.stderrTail().endsWith("99999\n100000\n"));
      assertEquals(4096, brain.stderrTail().length());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sleep 600 & echo $!",
        "(setsid sleep 600 >/dev/null 2>&1 & echo $!)",
        "(env -i sleep 600 & echo $!)"
      })
  void noChildOutlivesTheBrainOrHidesItsDeath(String spawn) throws Exception {
    try (EngineProcess brain = script("read x; " + spawn + "; read x; exit 1")) {
      brain.send("spawn\n", in(LONG));
      long child = Long.parseLong(brain.readLine(in(LONG)));
      brain.send("die\n", in(LONG));
      BrainFault fault = assertThrows(BrainFault.class, () -> brain.readLine(in(LONG)));
      assertEquals(BrainFault.Kind.CRASH, fault.kind());
      awaitDeath(child);
    }
  }

  @Test
  void killingOneBrainSparesAnother() throws Exception {
    try (EngineProcess first = script("read x");
        EngineProcess second = script("read x; echo $x")) {
      first.kill();
      second.send("alive\n", in(LONG));
      assertEquals("alive", second.readLine(in(LONG)));
    }
  }

  @Test
  void aSuspendedBrainIsSilentUntilResumed() throws Exception {
    try (EngineProcess brain = script("while read x; do echo $x; [ $x = END ] && exit; done")) {
      brain.suspend();
      brain.send("ping\n", in(LONG));
      assertFalse(brain.pollLine(in(200)).isPresent());
      brain.resume();
      assertEquals("ping", brain.readLine(in(LONG)));
    }
  }
}
