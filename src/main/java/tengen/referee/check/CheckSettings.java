package tengen.referee.check;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tengen.rules.Rule;

/**
 * The brain to check and the limits that it is held to.
 *
 * @param command the program and its arguments
 * @param directory its working directory; null for ours
 * @param rules the rules it claims to play; empty to try all and excuse those that it refuses
 * @param toleranceMillis how late a move may be in the checks of the clock
 * @param replyMillis how long any other reply is awaited, on top of the time for thinking
 */
public record CheckSettings(
    List<String> command,
    @Nullable Path directory,
    List<Rule> rules,
    int turnMillis,
    int toleranceMillis,
    int replyMillis,
    int memoryMegabytes) {

  public CheckSettings {
    command = List.copyOf(command);
    rules = rules.stream().distinct().toList();
    requireAtLeast(1, turnMillis, "the turn time");
    requireAtLeast(0, toleranceMillis, "the tolerance");
    requireAtLeast(1, replyMillis, "the reply time");
    requireAtLeast(1, memoryMegabytes, "the memory limit");
  }

  List<Rule> rulesToTry() {
    return rules.isEmpty() ? List.of(Rule.values()) : rules;
  }

  /** The rule under which commands and limits are checked. */
  Rule mainRule() {
    return rulesToTry().get(0);
  }

  private static void requireAtLeast(int least, int value, String name) {
    if (value < least) {
      throw new IllegalArgumentException(name + " must be at least " + least + ", not " + value);
    }
  }
}
