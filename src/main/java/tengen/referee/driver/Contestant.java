package tengen.referee.driver;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import tengen.game.Clock;
import tengen.game.GameState;
import tengen.game.Ply;
import tengen.game.opening.Task;
import tengen.protocol.manager.BrainFault;
import tengen.protocol.manager.BrainFault.Kind;
import tengen.protocol.manager.BrainLines;
import tengen.protocol.manager.EngineProcess;
import tengen.records.match.MatchGame.Thought;

/** An engine at one board: its process, which lasts from game to game, and its clock. */
public final class Contestant implements AutoCloseable {
  /** How long a used process has to answer START, before a fresh one takes its place. */
  private static final int RESTART_MILLIS = 3000;

  /** Memory cannot grow much, nor a child start and grow, in a reply quicker than these. */
  private static final Duration MEMORY_CHECK = Duration.ofMillis(5);

  private static final Duration CHILD_CHECK = Duration.ofMillis(20);

  /** Some brains print the move and then leave their search; stopped between, they miss a turn. */
  private static final Duration SETTLE = Duration.ofMillis(10);

  /** A command this soon after a reply may have been dropped, and this pause is proposed. */
  static final int HASTY_MILLIS = 50;

  private final Entrant entrant;
  private final EngineSpec spec;
  private final String name;
  private final Conditions conditions;
  private final Onlooker onlooker;
  private volatile @Nullable BrainClient client;
  private volatile boolean aborted;
  private LineEnd lineEnd;
  private Clock clock;
  private SearchNotes notes = new SearchNotes(false);
  private boolean knowsBoard;
  private boolean hasMoved;

  /**
   * An answer, and what came with it.
   *
   * @param evaluation the last one that the brain gave; empty if none
   */
  public record Reply(Answer answer, int millis, String evaluation, @Nullable Thought thought) {}

  /**
   * What is kept of a brain that forfeited.
   *
   * @param exitCode null if the referee had to end the process
   */
  public record Evidence(@Nullable Integer exitCode, String stderr, List<String> transcript) {}

  public Contestant(Entrant entrant, String name, Conditions conditions, Onlooker onlooker) {
    this.entrant = entrant;
    this.spec = entrant.spec();
    this.name = name;
    this.conditions = conditions;
    this.onlooker = onlooker;
    this.lineEnd = entrant.lineEnd();
    this.clock = Clock.start(spec.time());
  }

  public String name() {
    return name;
  }

  /**
   * Gets ready for a game. Only a fresh process can be at fault: a used one is just replaced.
   *
   * @param info INFO lines for this game alone
   */
  public void newGame(int number, List<String> info) throws BrainFault, IOException {
    clock = Clock.start(spec.time());
    knowsBoard = false;
    if (client != null && lineEnd == entrant.lineEnd()) {
      try {
        greet(number, info, false);
        return;
      } catch (BrainFault fault) {
        if (!aborted && fault.kind() != Kind.CRASH) {
          onlooker.note(name + " was relaunched between games: it " + fault.getMessage());
          proposePause(fault);
        }
      }
    }
    close();
    lineEnd = entrant.lineEnd();
    hasMoved = false;
    client = new BrainClient(spec.launch(), lineEnd, message -> notes.read(message));
    if (aborted) {
      abort();
    }
    greet(number, info, true);
  }

  private void greet(int number, List<String> info, boolean fresh) throws BrainFault, IOException {
    int millis = Math.min(conditions.startMillis(), fresh ? Integer.MAX_VALUE : RESTART_MILLIS);
    Duration allowed = Duration.ofMillis(millis);
    BrainClient brain = running();
    onlooker.conversation("game " + number + " " + name).ifPresent(brain.process()::listen);
    brain.process().resume();
    try {
      brain.send(Requests.start(conditions.rules().size()), allowed);
      String refusal = awaitOk(brain, allowed);
      if (!refusal.isEmpty()) {
        throw new BrainFault(Kind.ILLEGAL, "refused START: " + BrainText.printable(refusal));
      }
      Duration worked = fresh ? CHILD_CHECK : brain.elapsed();
      brain.send(options(info), allowed);
      if (fresh && entrant.answersAbout()) {
        awaitOptions(allowed);
      }
      rest(worked);
    } catch (BrainFault fault) {
      throw explain(fault, "did not say OK within " + millis + " ms of START");
    }
  }

  /** Reads up to OK, and returns an empty text; or up to an ERROR, and returns that. */
  static String awaitOk(BrainClient brain, Duration allowed) throws BrainFault {
    while (true) {
      String line = reply(brain, allowed);
      if (BrainLines.startsWith(line, "OK") || BrainLines.startsWith(line, "ERROR")) {
        return BrainClient.isRefusal(line) ? line : "";
      }
    }
  }

  /** A match overlooks a byte-order mark. */
  static String reply(BrainClient brain, Duration allowed) throws BrainFault {
    String line = brain.reply(allowed);
    return line.charAt(0) == '\uFEFF' ? line.substring(1).strip() : line;
  }

  /**
   * INFO has no reply, yet it may set a new process to work for seconds, as on a hash table of
   * max_memory. The reply to ABOUT shows when that is done, and keeps it off the first move's
   * clock.
   */
  private void awaitOptions(Duration allowed) throws BrainFault {
    running().send("ABOUT", allowed);
    long deadline = System.nanoTime() + allowed.toNanos();
    Optional<String> line = running().poll(deadline);
    while (line.isPresent() && BrainLines.name(line.get()).isEmpty()) {
      noteComplaint(line.get());
      line = running().poll(deadline);
    }
  }

  private String options(List<String> forThisGame) {
    List<String> lines = new ArrayList<>();
    lines.add(Requests.limits(conditions.rules().rule(), spec.time(), spec.launch().memoryBytes()));
    if (spec.depth() > 0) {
      lines.add("max_depth " + spec.depth());
    }
    if (spec.nodes() > 0) {
      lines.add("max_node " + spec.nodes());
    }
    lines.addAll(spec.info());
    lines.addAll(forThisGame);
    return String.join("\nINFO ", lines);
  }

  /** Asks for what the game waits for: a move, or a part in swap2. */
  public Reply ask(GameState state) throws BrainFault, IOException {
    BrainClient brain = running();
    brain.process().resume();
    Duration allowed = clock.allowed().plusMillis(conditions.toleranceMillis());
    notes = new SearchNotes(conditions.keepSearch());
    boolean byTurn = knowsBoard;
    try {
      brain.send(Requests.timed(clock.millis(), request(state)), allowed);
      while (true) {
        String line = reply(brain, allowed);
        Optional<Answer> answer = Answer.of(line);
        if (answer.isPresent()) {
          Duration used = brain.elapsed();
          clock = clock.spend(used).endTurn();
          hasMoved = true;
          if (byTurn) {
            entrant.hasAnsweredTurn();
          }
          rest(used);
          return new Reply(
              answer.get(),
              (int) used.toMillis(),
              notes.evaluation(),
              notes.thought(answer.get(), state.rules().size()));
        }
        noteComplaint(line);
      }
    } catch (BrainFault fault) {
      proposePause(fault);
      String limit =
          clock.gameTimeBinds()
              ? "the " + clock.millis() + " ms left of its match time"
              : "its turn time of " + spec.time().turn() + " ms";
      String tolerance = " and the tolerance of " + conditions.toleranceMillis() + " ms";
      throw explain(fault, "did not move within " + limit + tolerance);
    }
  }

  private String request(GameState state) {
    if (state.task() != Task.MOVE) {
      return Requests.swap2(state.moves());
    }
    List<Ply> plies = state.plies();
    if (knowsBoard) {
      return Requests.turn(Objects.requireNonNull(plies.get(plies.size() - 1).point()));
    }
    knowsBoard = true;
    return plies.isEmpty() ? "BEGIN" : Requests.board(state.moves());
  }

  /** An error is no forfeit, since it may be about an INFO line; but the user should see it. */
  private void noteComplaint(String line) {
    if (BrainClient.isRefusal(line)) {
      onlooker.note(name + " said: " + BrainText.printable(line));
    }
  }

  private void proposePause(BrainFault fault) {
    boolean dropped = running().isSilent() || running().gap().toMillis() < HASTY_MILLIS;
    if (fault.kind() == Kind.TIME && hasMoved && dropped && !aborted) {
      long pause = Math.max(HASTY_MILLIS, 2L * spec.launch().pauseMillis());
      onlooker.note(
          (name + " may have dropped a command that came right behind its move.")
              + (" If so, give it a pause, which is off the clocks: --with pause=" + pause));
    }
  }

  private void rest(Duration worked) throws BrainFault, IOException {
    EngineProcess process = running().process();
    if (conditions.suspend()) {
      LockSupport.parkNanos(SETTLE.toNanos());
      running().awaitPause();
      process.suspend();
    }
    if (worked.compareTo(MEMORY_CHECK) >= 0) {
      process.checkMemory(worked.compareTo(CHILD_CHECK) >= 0);
    }
  }

  private static BrainFault explain(BrainFault fault, String lateness) {
    return fault.kind() == Kind.TIME ? new BrainFault(Kind.TIME, lateness) : fault;
  }

  /** Ends the process after a fault, and returns what it leaves to go by. */
  public Evidence forfeit(BrainFault fault) {
    EngineProcess brain = running().process();
    OptionalInt code =
        fault.kind() == Kind.CRASH ? brain.awaitExit(Duration.ZERO) : OptionalInt.empty();
    brain.kill();
    Evidence evidence =
        new Evidence(
            code.isPresent() ? code.getAsInt() : null, brain.stderrTail(), brain.transcript());
    close();
    return evidence;
  }

  /** Whether its last forfeit came of the wrong line end, and so was the referee's fault. */
  public boolean blamesLineEnd() throws IOException {
    return entrant.blamesLineEnd(lineEnd);
  }

  /** From any thread: ends the game in progress, and any that this contestant starts later. */
  public void abort() {
    aborted = true;
    BrainClient brain = client;
    if (brain != null) {
      brain.process().kill();
    }
  }

  /** Ends the process. The next game starts another. */
  @Override
  public void close() {
    BrainClient brain = client;
    if (brain != null && !brain.end()) {
      onlooker.note(
          (name + " was killed: it was still running " + spec.launch().endMillis())
              + " ms after END (end-time sets how long it has)");
    }
    client = null;
  }

  private BrainClient running() {
    return Objects.requireNonNull(client, "the brain is not running");
  }
}
