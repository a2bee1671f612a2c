package tengen.referee;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import tengen.protocol.manager.BrainFault;
import tengen.protocol.manager.BrainFault.Kind;
import tengen.protocol.manager.EngineProcess;
import tengen.protocol.manager.Replies;
import tengen.referee.GameRecord.Evidence;
import tengen.rules.Point;

/** An engine at one board: its process, its clock and the referee's side of the protocol. */
final class Player implements AutoCloseable {
  private static final String NEWLINE = System.lineSeparator();

  /** How long a used process has to answer START, before a fresh one takes its place. */
  private static final int RESTART_MILLIS = 3000;

  /** Memory cannot grow much, nor a child start and grow, in a reply quicker than these. */
  private static final long MEMORY_CHECK_NANOS = Clock.nanos(5);

  private static final long CHILD_CHECK_NANOS = Clock.nanos(20);

  /** Some brains print the move and then leave their search; stopped between, they miss a turn. */
  private static final long SETTLE_NANOS = Clock.nanos(10);

  private final Tournament tournament;
  private final EngineSpec spec;
  private final String name;
  private final boolean answersAbout;
  private final Progress progress;
  private volatile @Nullable EngineProcess process;
  private volatile boolean aborted;
  private Clock clock;
  private boolean knowsBoard;

  /**
   * A brain's answer.
   *
   * @param points empty for SWAP
   * @param evaluation the last one that it gave; empty if none
   */
  record Reply(List<Point> points, int millis, String evaluation) {}

  Player(
      Tournament tournament,
      EngineSpec spec,
      String name,
      boolean answersAbout,
      Progress progress) {
    this.answersAbout = answersAbout;
    this.tournament = tournament;
    this.spec = spec;
    this.name = name;
    this.progress = progress;
    this.clock = new Clock(spec, tournament.tolerance());
  }

  String name() {
    return name;
  }

  /** Gets ready for a game. Only a fresh process can be at fault: a used one is just replaced. */
  void newGame() throws BrainFault, IOException {
    clock = new Clock(spec, tournament.tolerance());
    knowsBoard = false;
    if (process != null) {
      try {
        greet(Math.min(RESTART_MILLIS, tournament.startTime()), false);
        return;
      } catch (BrainFault fault) {
        if (!aborted && fault.kind() != Kind.CRASH) {
          progress.note(name + " was relaunched between games: it " + fault.getMessage());
        }
        discard();
      }
    }
    process = EngineProcess.start(spec.words(), spec.directory(), spec.memoryBytes());
    if (aborted) {
      abort();
    }
    greet(tournament.startTime(), true);
  }

  private void greet(int millis, boolean fresh) throws BrainFault, IOException {
    EngineProcess brain = running();
    brain.resume();
    long start = System.nanoTime();
    long deadline = start + Clock.nanos(millis);
    try {
      brain.send("START " + tournament.size().width() + NEWLINE, deadline);
      for (String line = readLine(deadline); !Replies.startsWith(line, "OK"); ) {
        if (Replies.startsWith(line, "ERROR")) {
          throw new BrainFault(Kind.ILLEGAL, "refused START: " + Progress.printable(line));
        }
        line = readLine(deadline);
      }
      brain.send(options(), deadline);
      if (fresh && answersAbout) {
        awaitOptions(deadline);
      }
    } catch (BrainFault fault) {
      throw explain(fault, "did not say OK within " + millis + " ms of START");
    }
    rest(fresh ? CHILD_CHECK_NANOS : System.nanoTime() - start);
  }

  /**
   * INFO has no reply, yet it may set a new process to work for seconds, as on a hash table of
   * max_memory. The reply to ABOUT shows when that is done, and keeps it off the first move's
   * clock.
   */
  private void awaitOptions(long deadline) throws BrainFault {
    running().send("ABOUT" + NEWLINE, deadline);
    Optional<String> line = running().pollLine(deadline);
    while (line.isPresent() && Replies.name(line.get()).isEmpty()) {
      noteComplaint(line.get());
      line = running().pollLine(deadline);
    }
  }

  private String options() {
    StringBuilder text = new StringBuilder();
    info(text, "rule", tournament.rule().code());
    info(text, "timeout_turn", spec.turnTime());
    info(text, "timeout_match", spec.matchTime());
    info(text, "max_memory", spec.memoryBytes());
    info(text, "game_type", 1);
    if (spec.increment() > 0) {
      info(text, "time_increment", spec.increment());
    }
    if (spec.depth() > 0) {
      info(text, "max_depth", spec.depth());
    }
    if (spec.nodes() > 0) {
      info(text, "max_node", spec.nodes());
    }
    for (String line : spec.info()) {
      text.append("INFO ").append(line).append(NEWLINE);
    }
    return text.toString();
  }

  /** Asks for the move that follows these. */
  Reply move(List<Point> moves) throws BrainFault, IOException {
    StringBuilder text = info(new StringBuilder(), "time_left", clock.timeLeft());
    if (moves.isEmpty()) {
      text.append("BEGIN");
    } else if (knowsBoard) {
      point(text.append("TURN "), moves.get(moves.size() - 1));
    } else {
      text.append("BOARD").append(NEWLINE);
      for (int i = 0; i < moves.size(); i++) {
        point(text, moves.get(i)).append((moves.size() - i) % 2 == 0 ? ",1" : ",2").append(NEWLINE);
      }
      text.append("DONE");
    }
    knowsBoard = true;
    return ask(text.append(NEWLINE).toString());
  }

  /** Asks for a proposal, or for a choice among the options of swap2. */
  Reply swap2(List<Point> stones) throws BrainFault, IOException {
    StringBuilder text = info(new StringBuilder(), "time_left", clock.timeLeft());
    text.append("SWAP2BOARD").append(NEWLINE);
    stones.forEach(stone -> point(text, stone).append(NEWLINE));
    return ask(text.append("DONE").append(NEWLINE).toString());
  }

  private Reply ask(String command) throws BrainFault, IOException {
    running().resume();
    long start = System.nanoTime();
    long deadline = start + clock.allowedNanos();
    String evaluation = "";
    try {
      running().send(command, deadline);
      while (true) {
        String line = readLine(deadline);
        List<Point> points = Replies.points(line);
        if (!points.isEmpty() || line.equalsIgnoreCase("SWAP")) {
          long used = System.nanoTime() - start;
          clock.spend(used);
          rest(used);
          return new Reply(points, (int) TimeUnit.NANOSECONDS.toMillis(used), evaluation);
        } else if (Replies.startsWith(line, "MESSAGE") || Replies.startsWith(line, "DEBUG")) {
          evaluation = Replies.evaluation(line).orElse(evaluation);
        } else {
          answerOther(line, deadline);
        }
      }
    } catch (BrainFault fault) {
      throw explain(fault, "did not move within " + clock.limit());
    }
  }

  private void answerOther(String line, long deadline) throws BrainFault {
    String suggest = "SUGGEST";
    if (Replies.startsWith(line, suggest)) {
      running().send("PLAY " + line.substring(suggest.length()).strip() + NEWLINE, deadline);
    }
    noteComplaint(line);
  }

  /** An error is no forfeit, since it may be about an INFO line; but the user should see it. */
  private void noteComplaint(String line) {
    if (Replies.startsWith(line, "ERROR") || Replies.startsWith(line, "UNKNOWN")) {
      progress.note(name + " said: " + Progress.printable(line));
    }
  }

  private void rest(long workedNanos) throws BrainFault, IOException {
    if (tournament.suspend()) {
      LockSupport.parkNanos(SETTLE_NANOS);
      running().suspend();
    }
    if (workedNanos >= MEMORY_CHECK_NANOS) {
      running().checkMemory(workedNanos >= CHILD_CHECK_NANOS);
    }
  }

  private String readLine(long deadline) throws BrainFault {
    String line = running().readLine(deadline);
    return (line.charAt(0) == '\uFEFF' ? line.substring(1) : line).strip();
  }

  private static BrainFault explain(BrainFault fault, String lateness) {
    return fault.kind() == Kind.TIME ? new BrainFault(Kind.TIME, lateness) : fault;
  }

  /** Ends the process after a fault, and returns what it leaves to go by. */
  Evidence forfeit(BrainFault fault) {
    EngineProcess brain = running();
    OptionalInt code =
        fault.kind() == Kind.CRASH ? brain.awaitExit(Duration.ZERO) : OptionalInt.empty();
    brain.kill();
    Evidence evidence =
        new Evidence(
            code.isPresent() ? code.getAsInt() : null, brain.stderrTail(), brain.transcript());
    close();
    return evidence;
  }

  /** From any thread: ends the game in progress, and any that this player starts later. */
  void abort() {
    aborted = true;
    EngineProcess brain = process;
    if (brain != null) {
      brain.kill();
    }
  }

  private void discard() {
    running().kill();
    close();
  }

  /** Ends the process. The next game starts another. */
  @Override
  public void close() {
    EngineProcess brain = process;
    if (brain != null) {
      brain.close();
      process = null;
    }
  }

  private EngineProcess running() {
    EngineProcess brain = process;
    if (brain == null) {
      throw new IllegalStateException(name + " is not running");
    }
    return brain;
  }

  private static StringBuilder info(StringBuilder text, String key, long value) {
    return text.append("INFO ").append(key).append(' ').append(value).append(NEWLINE);
  }

  private static StringBuilder point(StringBuilder text, Point point) {
    return text.append(point.x()).append(',').append(point.y());
  }
}
