package tengen.protocol;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tengen.protocol.Command.Owner;
import tengen.protocol.Command.Row;
import tengen.rules.Point;

class CommandParserTest {
  private static final String SCRIPT = "START 15\nBOARD\n1,2,1\n3,4,2\nDONE\nEND";
  private static final List<Command> COMMANDS =
      List.of(
          Command.of(Verb.START, "15"),
          new Command(
              Verb.BOARD,
              "",
              List.of(
                  new Row(new Point(1, 2), Owner.OWN), new Row(new Point(3, 4), Owner.OPPONENT))),
          Command.of(Verb.END, ""));

  /** Feeds one byte at a time, so that every test also splits the input everywhere. */
  private static List<Command> parse(byte[] bytes) {
    CommandParser parser = new CommandParser();
    List<Command> commands = new ArrayList<>();
    for (byte b : bytes) {
      commands.addAll(parser.feed(new byte[] {b}, 1));
    }
    commands.addAll(parser.finish());
    return commands;
  }

  private static List<Command> parse(String text) {
    return parse(text.getBytes(UTF_8));
  }

  private static List<Verb> verbs(String text) {
    return parse(text).stream().map(Command::verb).toList();
  }

  @Test
  void readsEveryLineEndingAndEncoding() {
    assertEquals(COMMANDS, parse(SCRIPT));
    assertEquals(COMMANDS, parse(SCRIPT.replace(" ", "\u00a0")));
    assertEquals(COMMANDS, parse(SCRIPT.replace("\n", "\r")));
    assertEquals(COMMANDS, parse("\ufeff" + SCRIPT.replace("\n", " \t\r\n\r\n ")));
    assertEquals(COMMANDS, parse(SCRIPT.getBytes(UTF_16)));
    assertEquals(COMMANDS, parse(("\ufeff" + SCRIPT.replace("\n", "\r\n")).getBytes(UTF_16LE)));
  }

  @Test
  void theLineLimitIsExactly64KiB() {
    String longest = "START" + " ".repeat(65_536 - 7) + "15";
    assertEquals(List.of(Command.of(Verb.START, "15")), parse(longest + "\r\n"));
    assertEquals(List.of(Verb.MALFORMED, Verb.ABOUT), verbs(longest + " \nABOUT\n"));
  }

  @Test
  void aBadBlockIsOneBadCommand() {
    for (String row : List.of("1,1", "x", "1,1,0", "1".repeat(70_000), "1,1,1\n".repeat(2000))) {
      assertEquals(
          List.of(Verb.MALFORMED, Verb.ABOUT), verbs("BOARD\n" + row + "\n2,2,1\nDONE\nABOUT\n"));
    }
  }

  @Test
  void aMissingDoneDoesNotSwallowTheNextCommand() {
    assertEquals(List.of(Verb.MALFORMED, Verb.END), verbs("BOARD\n1,1,1\nEND\n"));
    assertEquals(List.of(Verb.MALFORMED), verbs("BOARD\n1,1,1\n"));
  }

  @Test
  void theRowsOfOtherYixinCommandsAreNotCommands() {
    assertEquals(List.of(), verbs("yxquerydatabaseallt\n7,7\n8,8\ndone\n"));
    assertEquals(List.of(Verb.UNKNOWN, Verb.ABOUT), verbs("yxnovelty\n7,7\ndone\nABOUT\n"));
    assertEquals(List.of(Verb.UNKNOWN, Verb.UNKNOWN), verbs("7,7\ndone\n"));
  }

  @Test
  void aPathOrACommentIsNeverACommand() {
    List<Verb> declined = List.of(Verb.DECLINED, Verb.ABOUT);
    for (String path : List.of("end", "7,7", "D:\\My games\\é.db", "/" + "a".repeat(70_000))) {
      assertEquals(declined, verbs("yxsetdatabase\r\n" + path + "\r\nABOUT\r\n"));
    }
    for (String text : List.of("", "the\nend\nstart 5\n", "\\\"\nend\n", "c:\\\\")) {
      assertEquals(declined, verbs("yxedittextdatabase \"" + text + "\"7,7\n8,8\ndone\nABOUT\n"));
      assertEquals(declined, verbs("yxedittextdatabase \"" + text + "\"done\nABOUT\n"));
    }
    assertTrue(verbs("yxedittextdatabase \"" + "a".repeat(70_000) + "\nEND").contains(Verb.END));
  }

  @Test
  void noiseYieldsOnlyShortPrintableText() {
    byte[] noise = new byte[100_000];
    new Random(1).nextBytes(noise);
    List<Command> commands = parse(noise);
    assertTrue(commands.size() > 100);
    commands.forEach(c -> assertTrue(c.argument().matches("[ -~]{0,256}"), c.argument()));
  }
}
