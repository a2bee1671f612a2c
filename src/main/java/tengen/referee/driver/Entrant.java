package tengen.referee.driver;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tengen.game.TimeControl;
import tengen.protocol.manager.BrainFault;
import tengen.protocol.manager.BrainLines;
import tengen.rules.Point;

/**
 * An engine in a run, and what has been learnt about its brain. All boards share it.
 *
 * <p>Some brains need CR LF, and others choke on the CR. Each is sent the system's line end until
 * it shows that it fails with that one and works with the other.
 */
public final class Entrant {
  private static final long TRIAL_TURN_MILLIS = 300;
  private static final long TRIAL_SLACK_MILLIS = 1000;
  private static final List<Point> TRIAL_POSITION = List.of(new Point(1, 1), new Point(3, 2));

  /** Two, since the brain may have taken one. */
  private static final List<Point> TRIAL_TURNS = List.of(new Point(0, 3), new Point(4, 0));

  private final EngineSpec spec;
  private final Conditions conditions;
  private final Onlooker onlooker;
  private final Greeting greeting;
  private volatile LineEnd lineEnd;
  private volatile boolean lineEndSettled;

  /**
   * How a brain took ABOUT and START.
   *
   * @param name empty if it gave none
   */
  private record Greeting(String name, boolean saidOk, ProgramFiles files) {}

  /** Starts the brain once before any game. Fails if the program cannot be started at all. */
  public Entrant(EngineSpec spec, Conditions conditions, Onlooker onlooker) throws IOException {
    this.spec = spec;
    this.conditions = conditions;
    this.onlooker = onlooker;
    lineEnd = Objects.requireNonNullElse(spec.lineEnd(), LineEnd.ofSystem());
    lineEndSettled = spec.lineEnd() != null;
    Greeting first = greet(lineEnd);
    Greeting second = first.saidOk || lineEndSettled ? first : greet(lineEnd.other());
    greeting = second.saidOk ? second : first;
    if (second.saidOk && !first.saidOk) {
      changeLineEnd();
    }
  }

  public EngineSpec spec() {
    return spec;
  }

  public ProgramFiles files() {
    return greeting.files;
  }

  /** The name that it was given, or its own, or its program's. */
  public String name() {
    String name = BrainText.printable(spec.name().isEmpty() ? greeting.name : spec.name());
    return name.isEmpty() ? programName() : name;
  }

  boolean answersAbout() {
    return !greeting.name.isEmpty();
  }

  LineEnd lineEnd() {
    return lineEnd;
  }

  /** TURN is the last kind of command that a brain meets, so its line end is right. */
  void hasAnsweredTurn() {
    lineEndSettled = true;
  }

  /** Whether a forfeit under this line end came of the line end, which is now changed. */
  synchronized boolean blamesLineEnd(LineEnd used) throws IOException {
    if (!lineEndSettled && used == lineEnd) {
      if (movesWith(used.other()) && !movesWith(used)) {
        changeLineEnd();
      }
      lineEndSettled = true;
    }
    return used != lineEnd;
  }

  private void changeLineEnd() {
    lineEnd = lineEnd.other();
    String setting = "line-end=" + lineEnd.name().toLowerCase(Locale.ROOT);
    onlooker.note(name() + " works only with " + setting + ", so that is what it is sent");
  }

  /** What the brain says against these INFO lines; null if nothing, or if it cannot be asked. */
  public @Nullable String objection(List<String> info) throws IOException {
    try (BrainClient brain = open(lineEnd, 0)) {
      brain.send(Requests.start(conditions.rules().size()), startTime());
      if (!answersAbout() || !Contestant.awaitOk(brain, startTime()).isEmpty()) {
        return null;
      }
      try {
        brain.send("INFO " + String.join("\nINFO ", info) + "\nABOUT", startTime());
        String line = brain.reply(startTime());
        while (!BrainClient.isRefusal(line) && BrainLines.name(line).isEmpty()) {
          line = brain.reply(startTime());
        }
        return BrainClient.isRefusal(line) ? "answered " + BrainText.printable(line) : null;
      } catch (BrainFault fault) {
        return fault.getMessage() + BrainText.lastWords(brain.process().stderrTail());
      }
    } catch (BrainFault beforeTheLines) {
      return null;
    }
  }

  /** START follows ABOUT so that a brain which ignores ABOUT need not be waited for. */
  private Greeting greet(LineEnd end) throws IOException {
    try (BrainClient brain = open(end, 0)) {
      String name = "";
      String line = "";
      try {
        brain.send("ABOUT\n" + Requests.start(conditions.rules().size()), startTime());
        while (!BrainLines.startsWith(line, "OK") && !BrainLines.startsWith(line, "ERROR")) {
          line = Contestant.reply(brain, startTime());
          name = name.isEmpty() ? BrainLines.name(line).orElse("") : name;
        }
      } catch (BrainFault fault) {
        // Its games will show the fault, with the evidence.
        line = "";
      }
      ProgramFiles files = new ProgramFiles(spec.launch(), brain.process().processes());
      return new Greeting(name, BrainLines.startsWith(line, "OK"), files);
    }
  }

  /** Whether it answers BOARD and then TURN, with a pause so that it drops neither. */
  private boolean movesWith(LineEnd end) throws IOException {
    long turn = Math.min(spec.time().turn(), TRIAL_TURN_MILLIS);
    try (BrainClient brain = open(end, Contestant.HASTY_MILLIS)) {
      brain.send(Requests.start(conditions.rules().size()), startTime());
      if (!Contestant.awaitOk(brain, startTime()).isEmpty()) {
        return false;
      }
      Duration allowed =
          brain.elapsed().plusMillis(turn + TRIAL_SLACK_MILLIS + conditions.toleranceMillis());
      TimeControl time = new TimeControl(0, 0, turn);
      brain.send(
          Requests.limits(conditions.rules().rule(), time, spec.launch().memoryBytes())
              + ("\n" + Requests.timed(Requests.UNLIMITED, Requests.board(TRIAL_POSITION))),
          allowed);
      Point first = awaitMove(brain, allowed);
      Point answer = TRIAL_TURNS.get(TRIAL_TURNS.get(0).equals(first) ? 1 : 0);
      brain.send(Requests.timed(Requests.UNLIMITED, Requests.turn(answer)), allowed);
      return Stream.of(first, awaitMove(brain, allowed))
          .allMatch(conditions.rules().size()::contains);
    } catch (BrainFault fault) {
      return false;
    }
  }

  private static Point awaitMove(BrainClient brain, Duration allowed) throws BrainFault {
    List<Point> move = List.of();
    while (move.isEmpty()) {
      move = BrainLines.points(brain.reply(allowed));
    }
    return move.get(0);
  }

  /** A process outside any game, whose memory is not held against it. */
  private BrainClient open(LineEnd end, int leastPause) throws IOException {
    Launch usual = spec.launch();
    int pause = Math.max(leastPause, usual.pauseMillis());
    Launch launch = new Launch(usual.command(), usual.directory(), 0, pause, usual.endMillis());
    BrainClient brain = new BrainClient(launch, end, chat -> {});
    onlooker.conversation("trial " + programName()).ifPresent(brain.process()::listen);
    return brain;
  }

  private Duration startTime() {
    return Duration.ofMillis(conditions.startMillis());
  }

  /** The last word that looks like a file, so "python3 bot.py" is bot.py; or else the program. */
  private String programName() {
    List<String> words = spec.launch().command();
    String file = words.get(0);
    for (String word : words.subList(1, words.size())) {
      if (word.matches("(?i)[^-].*\\.(exe|jar|py|sh|js|rb|pl)")) {
        file = word;
      }
    }
    return BrainText.printable(file.replaceFirst(".*[/\\\\]", ""));
  }
}
