package tengen.play.terminal;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tengen.game.GameState;
import tengen.game.Ply;
import tengen.game.Seat;
import tengen.game.Step;
import tengen.game.opening.Task;
import tengen.game.tree.Node;
import tengen.play.session.Narrator;
import tengen.play.session.Origin;
import tengen.play.session.Setup;
import tengen.play.session.Sitting;
import tengen.play.text.HelpTopic;
import tengen.play.text.Language;
import tengen.play.text.Text;
import tengen.rules.Point;
import tengen.rules.Rows;
import tengen.rules.Size;
import tengen.rules.Stone;

/** All that the terminal game prints. */
public final class Screen {
  private static final int WRAP_COLUMN = 78;
  private static final int MOVES_PER_LINE = 8;

  private final PrintWriter out;
  private final boolean interactive;
  private final boolean colour;
  private Language language;
  private Rows rows;

  /** Of the game in hand, since rows from the bottom depend on it. */
  private Size size = Setup.USUAL.rules().size();

  public Screen(
      PrintWriter out, Language language, Rows rows, boolean interactive, boolean colour) {
    this.out = out;
    this.language = language;
    this.rows = rows;
    this.interactive = interactive;
    this.colour = colour;
  }

  public static boolean hasColour(Map<String, String> environment) {
    String terminal = environment.getOrDefault("TERM", "");
    return environment.getOrDefault("NO_COLOR", "").isEmpty()
        && (terminal.isEmpty() ? environment.containsKey("WT_SESSION") : !terminal.equals("dumb"));
  }

  void setLanguage(Language other) {
    language = other;
  }

  Language language() {
    return language;
  }

  void setRows(Rows other) {
    rows = other;
  }

  Rows rows() {
    return rows;
  }

  /** The point that the reader means by this one's name. */
  Point meant(Point typed) {
    return rows.flip(typed, size);
  }

  public void say(String key, Object... args) {
    say(Text.of(key, args));
  }

  /** What people typed and files hold is quoted back, so control codes are taken out. */
  public void say(Text text) {
    out.println(words(text).replaceAll("[\\p{Cc}&&[^\\n]]", "?"));
    out.flush();
  }

  void prompt() {
    if (interactive) {
      out.print("> ");
      out.flush();
    }
  }

  /** Ends the line that a prompt left open. */
  void leavePrompt() {
    if (interactive) {
      out.println();
    }
  }

  void introduce(Sitting sitting) {
    Setup setup = sitting.setup();
    size = setup.rules().size();
    say(Narrator.summary(sitting));
    if (setup.hasTengen() && sitting.origin() != Origin.PUZZLE) {
      say("terminal.level", setup.level().number(), setup.level());
    } else if (sitting.origin() == Origin.RECORD) {
      say("terminal.record");
    }
  }

  void board(Sitting sitting) {
    GameState state = sitting.state();
    out.println();
    TerminalBoard.draw(state, rows, colour).lines().forEach(out::println);
    List<String> players = new ArrayList<>();
    for (Stone stone : Stone.values()) {
      Seat seat = state.seatOf(stone);
      String clock =
          sitting.setup().clock().isOn() ? " " + sitting.time().clocks().of(seat).face() : "";
      String symbol = stone == Stone.BLACK ? "X" : "O";
      players.add(
          words(Text.of("terminal.player", symbol, stone, Narrator.name(sitting, seat))) + clock);
    }
    out.println(String.join("    ", players));
    state.forbidden().forEach((point, foul) -> say("terminal.forbidden", point, foul));
    Node node = sitting.study().here().node();
    node.labels().forEach((point, label) -> say("terminal.label", point, label));
    node.marks()
        .forEach((point, mark) -> say("terminal.label", point, Text.of("shape." + Text.id(mark))));
    if (!node.comment().isEmpty()) {
      say(Text.plain(node.comment()));
    }
    if (node.children().size() > 1) {
      variations(sitting);
    }
  }

  void status(Sitting sitting) {
    say(Narrator.status(sitting));
    GameState state = sitting.state();
    if (state.task() == Task.PLACE && state.declared() > 0) {
      say("terminal.declared", state.declared());
    }
    List<Step> options = state.options();
    if (sitting.isTengensTurn() || options.isEmpty()) {
      return;
    }
    Step last = options.contains(Step.CLAIM) ? Step.CLAIM : options.get(options.size() - 1);
    switch (last.kind()) {
      case TAKE_WHITE -> say("terminal.ask.take_white", state.colourTakenByPoint());
      case PASS -> {}
      default -> say("terminal.ask." + Text.id(last.kind()));
    }
  }

  /** The steps that lead on from here, by the numbers that {@code line} takes. */
  void variations(Sitting sitting) {
    List<Node> children = sitting.study().here().node().children();
    List<Text> items = new ArrayList<>();
    for (Node child : children) {
      items.add(
          Text.of(
              "terminal.line", items.size() + 1, Narrator.node(sitting, sitting.state(), child)));
    }
    say(items.isEmpty() ? Text.of("error.noRedo") : Text.of("terminal.lines", Text.list(items)));
  }

  void moves(GameState state) {
    List<Ply> plies = state.plies();
    if (plies.isEmpty()) {
      say("moves.none");
    }
    for (int i = 0; i < plies.size(); i++) {
      Point point = plies.get(i).point();
      String name = words(point == null ? Text.of("step.pass") : Text.plain(point));
      boolean endsLine = (i + 1) % MOVES_PER_LINE == 0 || i + 1 == plies.size();
      out.print((i + 1) + ". " + name + (endsLine ? System.lineSeparator() : "  "));
    }
    out.flush();
  }

  void help(HelpTopic.Section section) {
    for (HelpTopic topic : section.topics()) {
      out.println();
      say(topic.title());
      wrapped(words(topic.body()));
      for (String row : topic.diagram()) {
        out.println(
            row.chars().mapToObj(Character::toString).collect(Collectors.joining(" ", "    ", "")));
      }
    }
    out.flush();
  }

  private String words(Text text) {
    return language.say(text, point -> rows.name(Point.parse(point), size));
  }

  /** Breaks lines at spaces; Chinese has none, and terminals break it well enough. */
  private void wrapped(String paragraph) {
    StringBuilder line = new StringBuilder(" ");
    for (String word : paragraph.split(" ")) {
      if (language == Language.EN && line.length() + word.length() >= WRAP_COLUMN) {
        out.println(line);
        line.setLength(1);
      }
      line.append(' ').append(word);
    }
    out.println(line);
  }
}
