package tengen.referee.results;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tengen.game.Ending.Reason;
import tengen.records.match.Manifest;
import tengen.records.match.MatchGame;
import tengen.referee.results.Schedule.Fixture;
import tengen.rules.Stone;

/** The running totals of one run, held against its schedule. Threads share it under its lock. */
public final class Standings {
  /** The setting that says which share of the schedule a directory holds. */
  public static final String SHARD = "shard";

  private final Schedule schedule;
  private final Scoreboard scoreboard;
  private final Optional<SprtPath> test;
  private final Optional<TuningPath> tuning;
  private final BitSet played = new BitSet();
  private Manifest manifest;
  private int replays;
  private int adjudicated;

  public Standings(Manifest manifest) {
    this.manifest = manifest;
    this.schedule = Schedule.of(manifest);
    this.scoreboard = new Scoreboard(manifest);
    this.test = SprtPath.parse(manifest.settings()).map(SprtPath::new);
    this.tuning = TuningPath.of(manifest);
  }

  /** Empty standings for the shards of one run. Refuses directories of different runs. */
  public static Standings ofShards(List<Path> directories) throws IOException {
    List<Standings> shards = new ArrayList<>();
    for (Path directory : directories) {
      Manifest manifest = Manifest.read(directory);
      try {
        shards.add(new Standings(manifest));
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(
            directory.resolve(Manifest.FILE) + ": " + e.getMessage(), e);
      }
    }
    Standings whole =
        shards.stream().max(Comparator.comparing(s -> s.schedule.games())).orElseThrow();
    Path chief = directories.get(shards.indexOf(whole));
    Set<String> changes = new LinkedHashSet<>();
    for (int i = 0; i < shards.size(); i++) {
      Manifest shard = shards.get(i).manifest;
      List<String> differences = whole.differences(shards.get(i));
      if (!differences.isEmpty()) {
        throw new IllegalArgumentException(
            (directories.get(i) + " is not the same tournament as " + chief)
                + (": it has " + String.join("; ", differences)));
      }
      changes.addAll(shard.changes());
      for (int engine = 0; engine < shard.names().size(); engine++) {
        for (String file : whole.manifest.changedFiles(engine, shard.program(engine))) {
          changes.add(shard.names().get(engine) + ": " + file + " is not the same in all shards");
        }
      }
    }
    whole.manifest.changes().forEach(changes::remove);
    whole.update(whole.manifest.withPrograms(whole.manifest.programs(), List.copyOf(changes)));
    return whole;
  }

  /** Machines may keep engines in different places, and some shards may not have grown yet. */
  private List<String> differences(Standings shard) {
    Set<String> growth =
        schedule.includes(shard.schedule) ? Set.of("games", Schedule.GROWN_FROM) : Set.of();
    List<String> differences =
        shard.manifest.differences(
            manifest.settings(),
            key -> !key.equals(SHARD) && !key.matches(".* (dir|pause)") && !growth.contains(key));
    return differences.isEmpty() && !shard.manifest.names().equals(manifest.names())
        ? List.of("the engines " + shard.manifest.names() + ", not " + manifest.names())
        : differences;
  }

  /** Counts a game, unless it is counted already. Refuses one that the schedule does not have. */
  public boolean add(MatchGame game) {
    if (game.number() < 1 || game.number() > schedule.games()) {
      throw new IllegalArgumentException("the schedule has no game " + game.number());
    }
    Fixture fixture = schedule.fixture(game.number());
    String first = manifest.names().get(Math.min(fixture.starter(), fixture.follower()));
    String second = manifest.names().get(Math.max(fixture.starter(), fixture.follower()));
    Stone side = game.black().equals(first) ? Stone.BLACK : Stone.WHITE;
    if (!game.name(side).equals(first) || !game.name(side.opponent()).equals(second)) {
      throw new IllegalArgumentException(
          "game " + game.number() + " should be between " + first + " and " + second);
    }
    if (played.get(game.number())) {
      return false;
    }
    scoreboard.add(game, fixture.pair());
    played.set(game.number());
    replays += game.replays() == null ? 0 : game.replays();
    adjudicated += game.ending().reason() == Reason.ADJUDICATED ? 1 : 0;
    test.ifPresent(path -> path.update(scoreboard.rows().get(0).total().pairs()));
    tuning.ifPresent(path -> path.add(game, side));
    return true;
  }

  public Manifest manifest() {
    return manifest;
  }

  /** Takes the same manifest with news of the programs. */
  public void update(Manifest newer) {
    manifest = newer;
  }

  public Schedule schedule() {
    return schedule;
  }

  public Optional<SprtPath> test() {
    return test;
  }

  public Optional<TuningPath> tuning() {
    return tuning;
  }

  public boolean isPlayed(int number) {
    return played.get(number);
  }

  public int games() {
    return scoreboard.games();
  }

  /** How many of the latest pairs, with no new one between, repeated an earlier one. */
  public int repeatsRunning() {
    return scoreboard.repeatsRunning();
  }

  Scoreboard scoreboard() {
    return scoreboard;
  }

  int replays() {
    return replays;
  }

  int adjudicated() {
    return adjudicated;
  }
}
