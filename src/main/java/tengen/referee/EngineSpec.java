package tengen.referee;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tengen.protocol.manager.CommandWords;

/**
 * One entrant. Times are in milliseconds and memory is in MB. Zero means no limit, except for the
 * turn time, where the protocol gives it the meaning "move at once".
 *
 * @param name empty if the brain is to be asked
 * @param replays how often one game is played again when this engine forfeits it
 */
record EngineSpec(
    String command,
    String name,
    @Nullable Path directory,
    int turnTime,
    int matchTime,
    int increment,
    long nodes,
    int depth,
    int memory,
    List<String> info,
    int replays) {

  private static final int QUICK_TURN = 1000;

  /** Gomocup's usual turn, for when another limit is meant to end the search. */
  private static final int LONG_TURN = 30_000;

  private static final int GOMOCUP_MEMORY = 350;
  private static final int MAX_REPLAYS = 100;
  private static final int MAX = Integer.MAX_VALUE;

  static EngineSpec of(Options options) {
    String command = options.text("command").orElse("");
    CommandWords.split(command);
    int matchTime = options.integer("match-time", 0, 0, MAX);
    int increment = options.integer("increment", 0, 0, MAX);
    if (increment > 0 && matchTime == 0) {
      throw new IllegalArgumentException("an increment needs a match-time to be added to");
    }
    long nodes = options.number("nodes", 0, 0, Long.MAX_VALUE);
    int depth = options.integer("depth", 0, 0, MAX);
    int usualTurn = nodes > 0 || depth > 0 ? LONG_TURN : QUICK_TURN;
    List<String> info = options.all("info").stream().map(EngineSpec::infoLine).toList();
    return new EngineSpec(
        command,
        options.text("name").orElse(""),
        options.path("dir").orElse(null),
        options.integer("turn-time", matchTime > 0 ? matchTime : usualTurn, 0, MAX),
        matchTime,
        increment,
        nodes,
        depth,
        options.integer("memory", GOMOCUP_MEMORY, 0, MAX),
        info,
        options.integer("replay-forfeits", 0, 0, MAX_REPLAYS));
  }

  private static String infoLine(String text) {
    String line = text.strip().replaceFirst("(?i)^INFO\\s+", "");
    if (!line.matches("[^\\s=]+[ =].+")) {
      throw new IllegalArgumentException(
          "info must be a key and a value on one line, such as 'thread_num 1', not '" + text + "'");
    }
    return line.replaceFirst("[ =]", " ");
  }

  List<String> words() {
    return CommandWords.split(command);
  }

  long memoryBytes() {
    return (long) memory << 20;
  }

  /** Adds the settings that shape this engine's games. */
  void describe(String prefix, Map<String, String> settings) {
    settings.put(prefix + "command", command);
    settings.put(prefix + "name", name);
    settings.put(prefix + "dir", directory == null ? "" : directory.toString());
    settings.put(prefix + "turn-time", Integer.toString(turnTime));
    settings.put(prefix + "match-time", Integer.toString(matchTime));
    settings.put(prefix + "increment", Integer.toString(increment));
    settings.put(prefix + "nodes", Long.toString(nodes));
    settings.put(prefix + "depth", Integer.toString(depth));
    settings.put(prefix + "memory", Integer.toString(memory));
    settings.put(prefix + "info", String.join("; ", info));
    settings.put(prefix + "replay-forfeits", Integer.toString(replays));
  }
}
