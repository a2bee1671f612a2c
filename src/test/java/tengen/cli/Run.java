package tengen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;

/** What a command line gave, when run in this process. */
record Run(int status, String out, String err) {

  /** The words are split at spaces; the arguments after them are passed whole. */
  static Run run(String words, Object... more) {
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

  static void assertFails(Run run, String cause) {
    assertEquals(1, run.status());
    assertTrue(run.err().contains(cause), run.err());
    assertEquals("", run.out());
  }

  static void assertSays(Run run, String... pieces) {
    assertEquals(0, run.status(), run.err());
    for (String piece : pieces) {
      assertTrue((run.out() + run.err()).contains(piece), piece + " in " + run.out() + run.err());
    }
  }
}
