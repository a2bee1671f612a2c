package tengen.referee.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tengen.game.Ending.Reason;
import tengen.records.match.MatchGame;
import tengen.referee.driver.Contestant;
import tengen.referee.driver.Entrant;
import tengen.referee.report.Watch.RunningGame;
import tengen.referee.results.Schedule.Fixture;
import tengen.referee.results.SprtPath;
import tengen.referee.results.Standings;
import tengen.referee.run.RefereedGame.Side;

/** Plays the games that a share of the schedule still lacks, on several boards at once. */
final class Runner {
  /**
   * Ctrl-C reaches the brains as well as the referee. A crash waits this long for the referee's own
   * signal, so that no brain loses a game to it.
   */
  private static final long SIGNAL_GRACE_MILLIS = 250;

  /**
   * A test is given up after this many repeated pairs running, or a whole book's if that is more.
   */
  private static final int FUTILE_PAIRS = 50;

  private final Tournament tournament;
  private final Ledger ledger;
  private final Standings standings;
  private final Progress progress;
  private final List<Contestant> allContestants = new CopyOnWriteArrayList<>();
  private final Map<Integer, RefereedGame> running = new ConcurrentSkipListMap<>();
  private final CountDownLatch stopped = new CountDownLatch(1);
  private final Heartbeat heartbeat = new Heartbeat();
  private int cursor;
  private volatile @Nullable Throwable failure;

  Runner(Tournament tournament, Ledger ledger, Progress progress) {
    this.tournament = tournament;
    this.ledger = ledger;
    this.standings = ledger.standings();
    this.progress = progress;
  }

  /** Returns when all is played, the SPRT has ended or {@link #abort} was called. */
  void run() throws IOException, InterruptedException {
    int remaining =
        (int) IntStream.rangeClosed(1, standings.schedule().games()).filter(this::isDue).count();
    progress.start(standings.games(), standings.games() + remaining);
    List<Thread> boards = new ArrayList<>();
    for (int i = 0; i < Math.min(tournament.concurrency(), remaining) && !testHasEnded(); i++) {
      boards.add(new Thread(this::runBoard, "board-" + (i + 1)));
    }
    if (!boards.isEmpty()) {
      ledger.checkPrograms();
    }
    heartbeat.beat();
    boards.forEach(Thread::start);
    try {
      for (Thread board : boards) {
        while (board.isAlive()) {
          board.join(Heartbeat.INTERVAL_MILLIS);
          heartbeat.beat();
        }
      }
    } finally {
      abort();
    }
    Throwable cause = failure;
    if (cause instanceof IOException e) {
      throw e;
    } else if (cause != null) {
      throw new IllegalStateException("the referee failed", cause);
    }
  }

  /** From any thread: kills the brains. The games in progress are not recorded. */
  void abort() {
    stopped.countDown();
    allContestants.forEach(Contestant::abort);
  }

  /** From any thread. */
  List<RunningGame> boards() {
    return running.values().stream().map(RefereedGame::snapshot).toList();
  }

  /** A board that is stopped without an abort finishes its move, and its brains are sent END. */
  private void runBoard() {
    List<Contestant> contestants = new ArrayList<>();
    for (Entrant entrant : ledger.entrants()) {
      String name = standings.manifest().names().get(contestants.size());
      contestants.add(new Contestant(entrant, name, tournament.conditions(), progress));
    }
    allContestants.addAll(contestants);
    try {
      for (Fixture fixture = next(); fixture != null; fixture = next()) {
        play(fixture, contestants);
        running.remove(fixture.number());
        ledger.checkPrograms();
      }
    } catch (IOException | InterruptedException | RuntimeException | Error e) {
      failure = failure == null ? e : failure;
      stopped.countDown();
    } finally {
      contestants.forEach(Contestant::close);
    }
  }

  private void play(Fixture fixture, List<Contestant> contestants)
      throws IOException, InterruptedException {
    Side starter = side(fixture, fixture.starter(), contestants);
    Side follower = side(fixture, fixture.follower(), contestants);
    int[] forfeits = new int[contestants.size()];
    for (int replays = 0; ; ) {
      contestants.stream()
          .filter(
              c -> tournament.fresh() || (c != starter.contestant() && c != follower.contestant()))
          .forEach(Contestant::close);
      long start = System.nanoTime();
      RefereedGame refereed = new RefereedGame(tournament, fixture, starter, follower, replays);
      running.put(fixture.number(), refereed);
      Optional<MatchGame> played = refereed.play(() -> stopped.getCount() == 0);
      Reason reason = played.map(game -> game.ending().reason()).orElse(null);
      long grace = reason == Reason.CRASH ? SIGNAL_GRACE_MILLIS : 0;
      if (reason == null || stopped.await(grace, TimeUnit.MILLISECONDS)) {
        return;
      }
      MatchGame game = played.orElseThrow();
      boolean starterLost = game.loser().equals(starter.contestant().name());
      int loser = starterLost ? fixture.starter() : fixture.follower();
      if (reason == Reason.TIME && heartbeat.stoppedSince(start)) {
        progress.say("Game " + game.number() + " starts again: the referee itself was paused");
      } else if (reason.isForfeit() && contestants.get(loser).blamesLineEnd()) {
        progress.say("Game " + game.number() + " starts again with the other line end");
      } else if (reason.isForfeit()
          && ++forfeits[loser] <= ledger.entrants().get(loser).spec().replays()) {
        replays++;
        progress.forfeit(game, "forfeits, and the game is replayed");
      } else {
        finish(game);
        return;
      }
    }
  }

  private Side side(Fixture fixture, int engine, List<Contestant> contestants) {
    synchronized (standings) {
      return new Side(
          contestants.get(engine),
          standings.tuning().map(path -> path.info(fixture.pair(), engine)).orElse(List.of()));
    }
  }

  private @Nullable Fixture next() {
    synchronized (standings) {
      while (stopped.getCount() > 0 && cursor < standings.schedule().games()) {
        if (isDue(++cursor)) {
          return standings.schedule().fixture(cursor);
        }
      }
      return null;
    }
  }

  private boolean isDue(int number) {
    return !standings.isPlayed(number)
        && tournament.shard().holds(standings.schedule().fixture(number));
  }

  private void finish(MatchGame game) throws IOException {
    synchronized (standings) {
      if (stopped.getCount() == 0) {
        return;
      }
      // Set at once on a failure too: a line written after half a line would damage the file.
      boolean goOn = false;
      try {
        ledger.record(game);
        goOn = !testHasEnded();
      } finally {
        if (!goOn) {
          stopped.countDown();
        }
      }
      if (game.ending().reason().isForfeit()) {
        progress.forfeit(game, "loses");
      }
      progress.update(standings);
    }
  }

  /** One shard sees too little to decide for all, so it plays its whole share. */
  private boolean testHasEnded() {
    Optional<SprtPath> test = standings.test().filter(path -> tournament.shard().count() == 1);
    int repeats = standings.repeatsRunning();
    if (test.isPresent() && repeats >= Math.max(FUTILE_PAIRS, tournament.book().rounds())) {
      progress.note(
          ("the last " + repeats + " pairs all repeated earlier ones, so the test stops here;")
              + " a new run needs more openings, which tengen openings makes");
      return true;
    }
    return test.filter(SprtPath::isDecided).isPresent();
  }
}
