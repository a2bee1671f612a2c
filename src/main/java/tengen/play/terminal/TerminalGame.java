package tengen.play.terminal;

import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import tengen.game.GameState;
import tengen.game.Seat;
import tengen.game.Step;
import tengen.game.opening.Task;
import tengen.play.session.Engines;
import tengen.play.session.Narrator;
import tengen.play.session.Opponent;
import tengen.play.session.Origin;
import tengen.play.session.RecentGames;
import tengen.play.session.SavedGame;
import tengen.play.session.Setup;
import tengen.play.session.Sitting;
import tengen.play.session.Timekeeper;
import tengen.play.text.HelpTopic;
import tengen.play.text.Language;
import tengen.play.text.Refusal;
import tengen.play.text.Text;
import tengen.rules.Point;
import tengen.rules.Rows;
import tengen.rules.Stone;
import tengen.search.SearchObserver;

/** The game in a console: reads an entry, acts on it, and lets Tengen answer. */
public final class TerminalGame {
  private static final Set<String> YES = Set.of("y", "yes", "draw", "accept", "是", "好");
  private static final Set<String> NO = Set.of("n", "no", "decline", "否", "不");

  private final TerminalInput input;
  private final Screen screen;
  private final FileCommands files;
  private final RecentGames recent;
  private final Engines engines;
  private final long seed;
  private Sitting sitting;

  /** What a record is restarted as, and the level at which it is played on. */
  private Setup lastGame;

  private Opponent opponent;
  private int games;
  private boolean changed = true;
  private boolean drawOffered;
  private boolean done;

  /** The usual game is the one that the command line asks for, whatever is opened instead. */
  public TerminalGame(
      Sitting sitting,
      Setup usual,
      TerminalInput input,
      FileCommands files,
      Engines engines,
      long seed) {
    this.sitting = sitting;
    this.lastGame = usual;
    this.input = input;
    this.files = files;
    this.screen = files.screen();
    this.recent = files.recent();
    this.engines = engines;
    this.seed = seed;
    this.opponent = new Opponent(engines, seed);
  }

  /** Asks whether to go on with the game that an earlier run left, if there is one. */
  public void offerUnfinishedGame() throws InterruptedException {
    Optional<Sitting> found = recent.unfinished();
    while (found.isPresent()) {
      Sitting old = found.get();
      screen.say("terminal.resume", Narrator.summary(old), old.state().plies().size());
      screen.prompt();
      String answer = input.next(Long.MAX_VALUE).orElse("").toLowerCase(Locale.ROOT);
      done = answer.equals(TerminalInput.END);
      if (answer.isEmpty() || YES.contains(answer)) {
        sitting = old;
      } else if (NO.contains(answer)) {
        recent.putAway(old);
      } else if (!done) {
        continue;
      }
      return;
    }
  }

  public void run() throws InterruptedException {
    if (done) {
      return;
    }
    screen.say("terminal.welcome");
    begin();
    while (!done) {
      if (changed) {
        recent.keep(sitting);
      }
      if (sitting.waitsForTengen()) {
        letTengenPlay();
      } else {
        ask();
      }
    }
    recent.keep(sitting);
  }

  private void replace(Sitting next) {
    sitting.time().pause();
    recent.putAway(sitting);
    sitting = next;
    begin();
  }

  private void begin() {
    lastGame = sitting.origin() == Origin.GAME ? sitting.setup() : lastGame;
    opponent = new Opponent(engines, seed + games++);
    screen.introduce(sitting);
    if (sitting.setup().hasTengen()) {
      opponent.prepare(sitting.setup().rules());
    }
    sitting.time().begin(Timekeeper.REAL_TIME);
    changed = true;
  }

  private void letTengenPlay() {
    screen.status(sitting);
    Text who = Narrator.name(sitting, sitting.state().actor());
    opponent
        .decide(Opponent.Question.of(sitting), SearchObserver.NONE)
        .playOn(
            sitting,
            step -> {
              boolean isMove = sitting.state().task() == Task.MOVE && step.point() != null;
              Text deed = Narrator.step(sitting.state(), step);
              screen.say(isMove ? "terminal.plays" : "terminal.does", who, deed);
            });
    changed = true;
  }

  private void ask() throws InterruptedException {
    if (changed) {
      screen.board(sitting);
    }
    if (!drawOffered && (changed || !sitting.state().isOver())) {
      screen.status(sitting);
    }
    changed = false;
    screen.prompt();
    Optional<String> line = input.next(sitting.time().millisLeft());
    while (line.isEmpty() && sitting.time().millisLeft() > 0) {
      line = input.next(sitting.time().millisLeft());
    }
    if (sitting.checkClock()) {
      screen.leavePrompt();
      screen.status(sitting);
      recent.keep(sitting);
      drawOffered = false;
    }
    GameState before = sitting.state();
    try {
      if (line.isPresent() && !line.get().isEmpty() && !answersOffer(line.get())) {
        obey(TypedLine.of(line.get()));
      }
    } catch (IllegalArgumentException | IOException e) {
      screen.say(Refusal.explain(e));
    }
    changed |= !before.equals(sitting.state());
  }

  /** Any other entry than yes declines a draw, and one that is not a no then counts as usual. */
  private boolean answersOffer(String line) {
    if (!drawOffered) {
      return false;
    }
    drawOffered = false;
    String answer = line.toLowerCase(Locale.ROOT);
    if (YES.contains(answer)) {
      sitting.play(Step.DRAW);
      return true;
    }
    screen.say("draw.declined");
    return NO.contains(answer);
  }

  private void obey(TypedLine typed) throws IOException {
    switch (typed.word()) {
      case "undo" -> typed.bare(sitting::undo);
      case "redo" -> typed.bare(sitting::redo);
      case "swap" -> typed.bare(this::swap);
      case "black" -> enter(typed, Step.take(Stone.BLACK));
      case "white" -> enter(typed, Step.take(Stone.WHITE));
      case "two" -> enter(typed, Step.PLACE_TWO);
      case "claim" -> enter(typed, Step.CLAIM);
      case "pass" -> enter(typed, Step.PASS);
      case "declare" -> sitting.enter(Step.declare(typed.number()));
      case "offer", "keep" -> offerOrKeep(typed);
      case "resign" -> sitting.resign(colour(typed, sitting.person()));
      case "draw" -> typed.bare(this::offerDraw);
      case "hint" -> typed.bare(this::hint);
      case "play" -> playOn(typed);
      case "restart" -> typed.bare(this::restart);
      case "moves" -> typed.bare(() -> screen.moves(sitting.state()));
      case "board" -> typed.bare(() -> changed = true);
      case "language" -> redraw(() -> screen.setLanguage(language(typed.rest())));
      case "rows" -> redraw(() -> screen.setRows(typed.oneOf(Rows.class)));
      case "help", "?" -> help(typed.rest());
      case "about" -> typed.bare(() -> screen.say("about.text", SavedGame.programVersion()));
      case "quit", "exit" -> typed.bare(() -> done = true);
      default -> {
        if (StudyCommands.obey(typed, sitting, screen)) {
          recent.keep(sitting);
        } else if (!files.obey(typed, sitting, this::replace)) {
          enterBare(typed);
        }
      }
    }
  }

  /** A point; where an opening asks for them, a number or several offers. */
  private void enterBare(TypedLine typed) {
    Task task = sitting.state().task();
    if (task == Task.DECLARE && typed.word().matches("\\d+")) {
      sitting.enter(Step.declare(TypedLine.of("declare " + typed.line()).number()));
    } else if (task == Task.OFFER && typed.word().matches("[a-z]{1,2}\\d.*")) {
      offerOrKeep(TypedLine.of("offer " + typed.line()));
    } else {
      sitting.enter(Step.at(screen.meant(typed.point())));
    }
  }

  private void redraw(Runnable action) {
    action.run();
    changed = true;
  }

  private void enter(TypedLine typed, Step step) {
    typed.bare(() -> sitting.enter(step));
  }

  /** Taraguchi's ten fifths; or the points that are offered or kept, which need no such word. */
  private void offerOrKeep(TypedLine typed) {
    boolean offers = typed.word().equals("offer");
    if (offers && sitting.state().options().contains(Step.OFFER_TEN)) {
      sitting.enter(Step.OFFER_TEN);
    } else if (typed.points().isEmpty() && sitting.state().task() != Task.OFFER) {
      throw new Refusal("objection.no_such_choice");
    }
    for (Point point : typed.points()) {
      boolean declines = sitting.state().task() == Task.CHOOSE && sitting.state().offersDue() > 0;
      if (!(offers && declines) && sitting.state().task() != (offers ? Task.OFFER : Task.KEEP)) {
        throw new Refusal("objection.no_such_choice");
      }
      sitting.enter(Step.at(screen.meant(point)));
    }
  }

  /** Where an opening offers the choice, a swap takes the colour that one does not hold. */
  private void swap() {
    GameState state = sitting.state();
    if (state.task() == Task.CHOOSE) {
      sitting.enter(Step.take(state.colourOf(state.actor()).opponent()));
      return;
    }
    redraw(sitting::swapPlayers);
    if (sitting.setup().player(state.actor()).isTengen()) {
      sitting.playOn(sitting.setup());
    }
  }

  /** Plays on from here: against Tengen, unless this is a game that has its players. */
  private void playOn(TypedLine typed) {
    GameState state = sitting.state();
    boolean isSeated = sitting.origin() == Origin.GAME || sitting.setup().hasTengen();
    Setup setup = isSeated ? sitting.setup() : sitting.setup().withLevel(lastGame.level());
    boolean asItIs = typed.rest().isEmpty() && isSeated;
    sitting.playOn(asItIs ? setup : setup.withPersonIn(state.seatOf(colour(typed, state.actor()))));
    screen.introduce(sitting);
    changed = true;
  }

  private void restart() {
    if (sitting.origin() == Origin.PUZZLE) {
      sitting.goTo(sitting.study().tree().root());
    } else {
      replace(new Sitting(sitting.origin() == Origin.GAME ? sitting.setup() : lastGame));
    }
  }

  private Stone colour(TypedLine typed, Seat usual) {
    return typed.rest().isEmpty() ? sitting.state().colourOf(usual) : typed.oneOf(Stone.class);
  }

  private void hint() {
    Step step = opponent.hint(sitting.state(), SearchObserver.NONE);
    screen.say("hint", Narrator.step(sitting.state(), step));
  }

  private void offerDraw() {
    Seat other = sitting.person().other();
    if (!sitting.setup().player(other).isTengen()) {
      screen.say("terminal.drawOffer", Narrator.name(sitting, other));
      drawOffered = true;
    } else if (opponent.acceptsDraw(sitting.state(), other, SearchObserver.NONE)) {
      screen.say("draw.tengenAccepts");
      sitting.play(Step.DRAW);
    } else {
      screen.say("draw.tengenDeclines");
    }
  }

  private void help(String topic) {
    if (topic.isEmpty() || topic.equalsIgnoreCase("study")) {
      screen.say(topic.isEmpty() ? "terminal.help" : "terminal.helpStudy");
      return;
    }
    screen.help(
        Arrays.stream(HelpTopic.Section.values())
            .filter(section -> section.name().equalsIgnoreCase(topic))
            .findFirst()
            .orElseThrow(() -> new Refusal("error.topic", topic)));
  }

  private Language language(String name) {
    Language other = screen.language() == Language.EN ? Language.ZH : Language.EN;
    return name.isEmpty() ? other : Language.parse(name);
  }
}
