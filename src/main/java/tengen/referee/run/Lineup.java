package tengen.referee.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tengen.records.match.Json;
import tengen.records.match.Manifest;
import tengen.referee.results.Schedule;

/**
 * A run's engines in the order of its schedule. If it continues an earlier run, that run's engines
 * keep their places and names, and new ones follow.
 */
final class Lineup {
  private static final Set<String> MAY_GROW = Set.of("games", "engines", Schedule.GROWN_FROM);

  private final Tournament tournament;
  private final @Nullable Manifest earlier;
  private final List<EngineEntry> engines;

  Lineup(Tournament tournament) {
    this.tournament = tournament;
    this.earlier = null;
    this.engines = tournament.engines();
  }

  /** Refuses settings that differ from the earlier run's in more than added games and engines. */
  Lineup(Tournament tournament, Manifest earlier, Path directory) {
    this.tournament = tournament;
    this.earlier = earlier;
    this.engines = new ArrayList<>(tournament.engines());
    Map<String, String> settings = tournament.description();
    int known = earlier.names().size();
    boolean fewerGames =
        Integer.parseInt(settings.getOrDefault("games", "0")) < earlier.number("games");
    List<String> differences =
        new ArrayList<>(
            earlier.differences(
                settings,
                key ->
                    key.equals("games")
                        ? fewerGames
                        : !MAY_GROW.contains(key) && !key.startsWith("engine ")));
    if (engines.size() < known) {
      differences.add("engines '" + known + "', not '" + engines.size() + "'");
    }
    for (int place = 0; place < Math.min(known, engines.size()); place++) {
      boolean leadsGauntlet = place == 0 && Boolean.parseBoolean(earlier.setting("gauntlet"));
      if (engines.size() > known && !leadsGauntlet) {
        bringForward(earlier, place);
      }
      differences.addAll(engines.get(place).differences(earlier, place));
    }
    if (!differences.isEmpty()) {
      throw new IllegalArgumentException(
          (directory + " holds a run with different settings: it has ")
              + String.join("; ", differences)
              + ". Repeat its settings to resume it, or choose another directory");
    }
  }

  /** A new engine may have been listed anywhere among the old ones. */
  private void bringForward(Manifest run, int place) {
    for (int i = place; i < engines.size(); i++) {
      if (engines.get(i).differences(run, place).isEmpty()) {
        engines.add(place, engines.remove(i));
        return;
      }
    }
  }

  List<EngineEntry> engines() {
    return engines;
  }

  /** The manifest of the run from now on, given the name that each engine goes by. */
  Manifest manifest(List<String> wishes) {
    Map<String, String> settings = new LinkedHashMap<>(tournament.description());
    settings.put("engines", Integer.toString(engines.size()));
    for (int i = 0; i < engines.size(); i++) {
      String prefix = Manifest.prefix(i);
      engines.get(i).description().forEach((key, value) -> settings.put(prefix + key, value));
    }
    if (earlier == null) {
      String id = UUID.randomUUID().toString();
      return new Manifest(
          Json.VERSION, distinct(wishes, List.of()), settings, id, List.of(), List.of());
    }
    String before = Schedule.extent(earlier);
    boolean grows = !before.equals(engines.size() + "x" + settings.get("games"));
    String history = (earlier.setting(Schedule.GROWN_FROM) + (grows ? " " + before : "")).strip();
    if (!history.isEmpty()) {
      settings.put(Schedule.GROWN_FROM, history);
    }
    return new Manifest(
        Json.VERSION,
        distinct(wishes, earlier.names()),
        settings,
        earlier.id(),
        earlier.programs(),
        earlier.changes());
  }

  /**
   * Engines that share a name get their places added: "Rapfi #1". The first ones may be settled.
   */
  static List<String> distinct(List<String> wishes, List<String> settled) {
    List<String> names = new ArrayList<>(settled);
    for (int i = names.size(); i < wishes.size(); i++) {
      String name = wishes.get(i);
      if (Collections.frequency(wishes, name) > 1 || names.contains(name)) {
        do {
          name += " #" + (i + 1);
        } while (wishes.contains(name) || names.contains(name));
      }
      names.add(name);
    }
    return List.copyOf(names);
  }
}
