package tengen.referee.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tengen.game.TimeControl;
import tengen.protocol.manager.CommandWords;
import tengen.protocol.manager.EngineProcess;
import tengen.records.match.Manifest;
import tengen.referee.driver.EngineSpec;
import tengen.referee.driver.Launch;
import tengen.referee.driver.LineEnd;

/**
 * One engine's settings, checked.
 *
 * @param description those that shape its games, as they are stored with the results
 */
record EngineEntry(EngineSpec spec, Map<String, String> description) {
  private static final int QUICK_TURN = 1000;

  /** Gomocup's usual turn, for when another limit is meant to end the search. */
  private static final int LONG_TURN = 30_000;

  private static final int GOMOCUP_MEMORY = 350;
  private static final int MAX_REPLAYS = 100;
  private static final int MAX_PAUSE = 60_000;
  private static final int MAX = Integer.MAX_VALUE;

  static EngineEntry of(Settings settings) {
    String command = settings.text("command").orElse("");
    int matchTime = settings.integer("match-time", 0, 0, MAX);
    int increment = settings.integer("increment", 0, 0, MAX);
    if (increment > 0 && matchTime == 0) {
      throw new IllegalArgumentException("an increment needs a match-time to be added to");
    }
    long nodes = settings.number("nodes", 0, 0, Long.MAX_VALUE);
    int depth = settings.integer("depth", 0, 0, MAX);
    int usualTurn = nodes > 0 || depth > 0 ? LONG_TURN : QUICK_TURN;
    int turnTime = settings.integer("turn-time", matchTime > 0 ? matchTime : usualTurn, 0, MAX);
    String lineEnd = settings.choice("line-end", "auto", "lf", "crlf");
    EngineSpec spec =
        new EngineSpec(
            launch(command, settings),
            settings.text("name").orElse(""),
            lineEnd.equals("auto") ? null : LineEnd.valueOf(lineEnd.toUpperCase(Locale.ROOT)),
            new TimeControl(matchTime, increment, turnTime),
            nodes,
            depth,
            settings.all("info").stream().map(EngineEntry::infoLine).toList(),
            settings.integer("replay-forfeits", 0, 0, MAX_REPLAYS));
    return new EngineEntry(spec, describe(command, settings.text("dir").orElse(""), spec));
  }

  private static Launch launch(String command, Settings settings) {
    List<String> words = new ArrayList<>(CommandWords.split(command));
    words.set(0, UserPaths.expand(words.get(0)));
    return new Launch(
        List.copyOf(words),
        settings.path("dir").orElse(null),
        (long) settings.integer("memory", GOMOCUP_MEMORY, 0, MAX) << 20,
        settings.integer("pause", 0, 0, MAX_PAUSE),
        settings.integer("end-time", EngineProcess.END_MILLIS, 0, MAX));
  }

  private static String infoLine(String text) {
    String line = text.strip().replaceFirst("(?i)^INFO\\s+", "");
    if (!line.matches("[^\\s=]+[ =].+")) {
      throw new IllegalArgumentException(
          "info must be a key and a value on one line, such as 'thread_num 1', not '" + text + "'");
    }
    return line.replaceFirst("[ =]", " ");
  }

  /**
   * The directory is as it was written, so that a folder can move with its file and its results.
   */
  private static Map<String, String> describe(String command, String directory, EngineSpec spec) {
    Map<String, String> settings = new LinkedHashMap<>();
    settings.put("command", command);
    settings.put("name", spec.name());
    settings.put("dir", directory);
    settings.put("turn-time", Long.toString(spec.time().turn()));
    settings.put("match-time", Long.toString(spec.time().millis()));
    settings.put("increment", Long.toString(spec.time().increment()));
    settings.put("nodes", Long.toString(spec.nodes()));
    settings.put("depth", Integer.toString(spec.depth()));
    settings.put("memory", Long.toString(spec.launch().memoryBytes() >> 20));
    settings.put("info", String.join("; ", spec.info()));
    settings.put("replay-forfeits", Integer.toString(spec.replays()));
    if (spec.launch().pauseMillis() > 0) {
      settings.put("pause", Integer.toString(spec.launch().pauseMillis()));
    }
    return settings;
  }

  /** In words, how the engine at this place of an earlier run differs. A pause may change. */
  List<String> differences(Manifest earlier, int place) {
    String prefix = Manifest.prefix(place);
    Map<String, String> settings = new LinkedHashMap<>();
    description.forEach((key, value) -> settings.put(prefix + key, value));
    boolean sameDirectory = isItsDirectory(earlier.setting(prefix + "dir"));
    return earlier.differences(
        settings,
        key ->
            key.startsWith(prefix)
                && !key.equals(prefix + "pause")
                && !(key.equals(prefix + "dir") && sameDirectory));
  }

  /** Older results hold the full path, even where a file gave a relative one or none. */
  private boolean isItsDirectory(String stored) {
    Path now = spec.launch().directory();
    Path then = Path.of(stored);
    Path written = Path.of(description.getOrDefault("dir", ""));
    if (now == null || then.equals(written) || then.equals(now)) {
      return then.equals(written) || then.equals(now);
    }
    return then.isAbsolute()
        && !written.isAbsolute()
        && (written.toString().isEmpty()
            || then.endsWith(written.normalize())
            || !Files.exists(then));
  }
}
