package tengen.referee;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tengen.referee.GameRecord.Reason;
import tengen.referee.Schedule.Fixture;
import tengen.referee.Schedule.Shard;
import tengen.stats.Sprt;

/** Plays the games that a share of the schedule still lacks, on several boards at once. */
final class Runner {
  /**
   * Ctrl-C reaches the brains as well as the referee. A crash waits this long for the referee's own
   * signal, so that no brain loses a game to it.
   */
  private static final long SIGNAL_GRACE_MILLIS = 250;

  private final Tournament tournament;
  private final List<Boolean> answersAbout;
  private final Standings standings;
  private final Shard shard;
  private final @Nullable ResultsDirectory directory;
  private final Progress progress;
  private final List<Player> allPlayers = new ArrayList<>();
  private final CountDownLatch stopped = new CountDownLatch(1);
  private final Heartbeat heartbeat = new Heartbeat();
  private int cursor;
  private @Nullable Throwable failure;

  Runner(
      Tournament tournament,
      List<Boolean> answersAbout,
      Standings standings,
      Shard shard,
      @Nullable ResultsDirectory directory,
      Progress progress) {
    this.tournament = tournament;
    this.answersAbout = answersAbout;
    this.standings = standings;
    this.shard = shard;
    this.directory = directory;
    this.progress = progress;
  }

  /** Returns when all is played, the SPRT has decided or {@link #stop} was called. */
  void run(int concurrency) throws IOException, InterruptedException {
    int remaining =
        (int) IntStream.rangeClosed(1, standings.schedule().games()).filter(this::isDue).count();
    progress.start(standings.games(), standings.games() + remaining);
    List<Thread> boards = new ArrayList<>();
    for (int i = 0; i < Math.min(concurrency, remaining) && !isDecided(); i++) {
      boards.add(new Thread(this::runBoard, "board-" + (i + 1)));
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
      stop();
    }
    if (failure instanceof IOException e) {
      throw e;
    } else if (failure != null) {
      throw new IllegalStateException("the referee failed", failure);
    }
  }

  /** From any thread: abandons the games in progress, which are not recorded. */
  void stop() {
    stopped.countDown();
    List<Player> players;
    synchronized (this) {
      players = List.copyOf(allPlayers);
    }
    players.forEach(Player::abort);
  }

  private void runBoard() {
    List<Player> players = newPlayers();
    try {
      for (Fixture fixture = next(); fixture != null; fixture = next()) {
        play(fixture, players);
      }
    } catch (IOException | InterruptedException | RuntimeException | Error e) {
      synchronized (this) {
        failure = failure == null ? e : failure;
      }
      stop();
    } finally {
      players.forEach(Player::close);
    }
  }

  private synchronized List<Player> newPlayers() {
    List<Player> players = new ArrayList<>();
    for (EngineSpec spec : tournament.engines()) {
      String name = standings.manifest().names().get(players.size());
      players.add(new Player(tournament, spec, name, answersAbout.get(players.size()), progress));
    }
    allPlayers.addAll(players);
    return players;
  }

  private void play(Fixture fixture, List<Player> players)
      throws IOException, InterruptedException {
    Player starter = players.get(fixture.starter());
    Player follower = players.get(fixture.follower());
    int[] forfeits = new int[players.size()];
    int replays = 0;
    while (true) {
      for (Player player : players) {
        if (tournament.fresh() || (player != starter && player != follower)) {
          player.close();
        }
      }
      long start = System.nanoTime();
      GameRecord game = new RefereedGame(tournament, fixture, starter, follower, replays).play();
      long grace = game.reason() == Reason.CRASH ? SIGNAL_GRACE_MILLIS : 0;
      if (stopped.await(grace, TimeUnit.MILLISECONDS)) {
        return;
      }
      if (game.reason() == Reason.TIME && heartbeat.stoppedSince(start)) {
        progress.say("Game " + game.number() + " starts again: the referee itself was paused");
        continue;
      }
      int loser = game.loser().equals(starter.name()) ? fixture.starter() : fixture.follower();
      if (!game.reason().isForfeit()
          || ++forfeits[loser] > tournament.engines().get(loser).replays()) {
        if (finish(game)) {
          stop();
        }
        return;
      }
      replays++;
      progress.forfeit(game, "forfeits, and the game is replayed");
    }
  }

  private synchronized @Nullable Fixture next() {
    while (stopped.getCount() > 0 && cursor < standings.schedule().games()) {
      if (isDue(++cursor)) {
        return standings.schedule().fixture(cursor);
      }
    }
    return null;
  }

  private boolean isDue(int number) {
    return !standings.isPlayed(number) && shard.holds(standings.schedule().fixture(number));
  }

  /** Records a game, and tells whether that decides the SPRT. */
  private synchronized boolean finish(GameRecord game) throws IOException {
    if (stopped.getCount() == 0) {
      return false;
    }
    // Set at once on a failure too: a line written after half a line would damage the file.
    boolean goOn = false;
    try {
      if (directory != null) {
        directory.append(game);
      }
      standings.add(game);
      goOn = !isDecided();
    } finally {
      if (!goOn) {
        stopped.countDown();
      }
    }
    if (game.reason().isForfeit()) {
      progress.forfeit(game, "loses");
    }
    progress.update(standings);
    return !goOn;
  }

  /** One shard sees too little to decide for all, so it plays its whole share. */
  private boolean isDecided() {
    Sprt sprt = tournament.sprt();
    return sprt != null && shard.count() == 1 && standings.verdict(sprt) != Sprt.Verdict.UNDECIDED;
  }
}
