package tengen.play;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import tengen.records.TextFiles;
import tengen.rules.Point;
import tengen.rules.Stone;
import tengen.search.SearchObserver;

/** The game in a console: reads an entry, acts on it, and lets Tengen answer. */
final class TerminalGame {
  private static final Set<String> YES = Set.of("y", "yes", "draw", "accept", "是", "好");
  private static final Set<String> NO = Set.of("n", "no", "decline", "否", "不");
  private static final Set<String> TAKE_AN_ARGUMENT = Set.of("save", "load", "help", "language");
  private static final int LONGEST_QUOTE = 40;

  private final TerminalInput input;
  private final Screen screen;
  private final Autosave autosave;
  private final long seed;
  private Match match;
  private Opponent opponent;
  private int games;
  private boolean changed = true;
  private boolean drawOffered;
  private boolean done;

  TerminalGame(Match match, TerminalInput input, Screen screen, Autosave autosave, long seed) {
    this.match = match;
    this.input = input;
    this.screen = screen;
    this.autosave = autosave;
    this.seed = seed;
    this.opponent = new Opponent(seed);
  }

  /** Asks whether to go on with the game that an earlier run left, if there is one. */
  void offerUnfinishedGame() throws InterruptedException {
    Optional<Match> found = autosave.find();
    while (found.isPresent()) {
      Match old = found.get();
      screen.say("terminal.resume", Narrator.summary(old.setup()), old.state().moves().size());
      screen.prompt();
      String answer = input.next(Long.MAX_VALUE).orElse("").toLowerCase(Locale.ROOT);
      done = answer.equals(TerminalInput.END);
      if (answer.isEmpty() || YES.contains(answer)) {
        match = old;
        return;
      }
      if (done || NO.contains(answer)) {
        return;
      }
    }
  }

  void run() throws InterruptedException {
    if (done) {
      return;
    }
    screen.say("terminal.welcome");
    begin(match);
    while (!done) {
      if (changed) {
        autosave.keep(match);
      }
      if (match.waitsForTengen()) {
        letTengenPlay();
      } else {
        ask();
      }
    }
    autosave.keep(match);
  }

  private void begin(Match next) {
    match = next;
    opponent = new Opponent(seed + games++);
    screen.introduce(match);
    if (match.setup().first().isTengen() || match.setup().second().isTengen()) {
      opponent.prepare(match.setup().rules());
    }
    wakeTengen();
    match.begin(Match.REAL_TIME);
  }

  private void letTengenPlay() {
    screen.status(match);
    Text who = Narrator.name(match.setup(), match.state().actor());
    List<Step> steps =
        opponent.decide(
            match.state(), match.setup().level(), match.millisLeft(), SearchObserver.NONE);
    for (int i = 0; i < steps.size() && !match.state().isOver() && !match.checkClock(); i++) {
      Step step = steps.get(i);
      boolean isMove = match.state().phase() == State.Phase.MOVE && step.point() != null;
      screen.say(
          isMove ? "terminal.plays" : "terminal.does", who, Narrator.step(match.state(), step));
      match.play(step);
    }
    changed = true;
  }

  private void ask() throws InterruptedException {
    if (changed) {
      screen.board(match);
    }
    if (!drawOffered && (changed || !match.state().isOver())) {
      screen.status(match);
    }
    changed = false;
    screen.prompt();
    Optional<String> line = input.next(match.millisLeft());
    while (line.isEmpty() && match.millisLeft() > 0) {
      line = input.next(match.millisLeft());
    }
    if (match.checkClock()) {
      screen.leavePrompt();
      screen.status(match);
      autosave.keep(match);
      drawOffered = false;
    }
    try {
      if (line.isPresent() && !line.get().isEmpty() && !answersOffer(line.get())) {
        obey(line.get());
      }
    } catch (IllegalArgumentException | IOException e) {
      screen.say(Refusal.explain(e));
    }
  }

  /** Any other entry than yes declines a draw, and one that is not a no then counts as usual. */
  private boolean answersOffer(String line) {
    if (!drawOffered) {
      return false;
    }
    drawOffered = false;
    String answer = line.toLowerCase(Locale.ROOT);
    if (YES.contains(answer)) {
      change(() -> match.play(Step.of(Step.Kind.DRAW)));
      return true;
    }
    screen.say("draw.declined");
    return NO.contains(answer);
  }

  private void obey(String line) throws IOException {
    String[] parts = line.split("\\s+", 2);
    String word = parts[0].toLowerCase(Locale.ROOT);
    String rest = parts.length > 1 ? parts[1] : "";
    switch (rest.isEmpty() || TAKE_AN_ARGUMENT.contains(word) ? word : line) {
      case "undo" -> change(match::undo);
      case "redo" -> change(match::redo);
      case "swap" -> swap();
      case "black" -> enter(Step.take(Stone.BLACK));
      case "white" -> enter(Step.take(Stone.WHITE));
      case "two" -> enter(Step.of(Step.Kind.PLACE_TWO));
      case "claim" -> enter(Step.of(Step.Kind.CLAIM));
      case "resign" -> change(match::resign);
      case "draw" -> offerDraw();
      case "hint" -> hint();
      case "restart" -> change(() -> begin(new Match(match.setup())));
      case "save" -> save(file(word, rest));
      case "load" -> load(file(word, rest));
      case "moves" -> screen.moves(match.state());
      case "board" -> changed = true;
      case "language" -> change(() -> screen.setLanguage(language(rest)));
      case "help", "?" -> help(rest);
      case "about" -> screen.say("about.text", Bundled.version());
      case "quit", "exit" -> done = true;
      default -> enter(Step.at(point(line)));
    }
  }

  private void change(Runnable action) {
    action.run();
    changed = true;
  }

  private void enter(Step step) {
    change(() -> match.enter(step));
  }

  /** Where an opening offers the choice, a swap takes the colour that one does not hold. */
  private void swap() {
    State state = match.state();
    if (state.phase() == State.Phase.CHOOSE) {
      enter(Step.take(state.colourOf(state.actor()).opponent()));
    } else {
      change(match::swapPlayers);
      wakeTengen();
    }
  }

  /** A console has no way to wait on Tengen's turn, so Tengen plays on from here. */
  private void wakeTengen() {
    if (match.isTengensTurn()) {
      match.dropUndone();
    }
  }

  private void hint() {
    Step step = opponent.hint(match.state(), SearchObserver.NONE);
    screen.say("hint", Narrator.step(match.state(), step));
  }

  private void offerDraw() {
    Seat other = match.person().other();
    if (!match.setup().player(other).isTengen()) {
      screen.say("terminal.drawOffer", Narrator.name(match.setup(), other));
      drawOffered = true;
    } else if (opponent.acceptsDraw(match.state(), other, SearchObserver.NONE)) {
      screen.say("draw.tengenAccepts");
      change(() -> match.play(Step.of(Step.Kind.DRAW)));
    } else {
      screen.say("draw.tengenDeclines");
    }
  }

  private void save(Path file) throws IOException {
    TextFiles.write(file, SavedGame.write(match));
    screen.say("terminal.saved", file);
  }

  private void load(Path file) throws IOException {
    Match loaded = new GameLoader(match.setup(), Choices.NONE).read(file);
    screen.say("terminal.loaded", file);
    change(() -> begin(loaded));
  }

  private void help(String topic) {
    if (topic.isEmpty()) {
      screen.say("terminal.help");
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

  /** A name may be in quotes, as it is when a file is dragged into a terminal. */
  private static Path file(String command, String name) {
    if (name.isEmpty()) {
      throw new Refusal("error.needsFile", command);
    }
    String bare = name.matches("\".+\"|'.+'") ? name.substring(1, name.length() - 1) : name;
    return bare.startsWith("~/")
        ? Path.of(System.getProperty("user.home"), bare.substring(2))
        : Path.of(bare);
  }

  private static Point point(String entry) {
    try {
      return Point.parse(entry);
    } catch (IllegalArgumentException e) {
      boolean isLong = entry.length() > LONGEST_QUOTE;
      throw new Refusal("error.entry", isLong ? entry.substring(0, LONGEST_QUOTE) + "..." : entry);
    }
  }
}
