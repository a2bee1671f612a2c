package tengen.play;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import tengen.rules.Stone;

/** All that the terminal game prints. */
final class Screen {
  private static final int WRAP_COLUMN = 78;
  private static final int MOVES_PER_LINE = 8;

  private final PrintWriter out;
  private final boolean interactive;
  private final boolean colour;
  private Language language;

  Screen(PrintWriter out, Language language, boolean interactive, boolean colour) {
    this.out = out;
    this.language = language;
    this.interactive = interactive;
    this.colour = colour;
  }

  void setLanguage(Language other) {
    language = other;
  }

  Language language() {
    return language;
  }

  void say(String key, Object... args) {
    say(Text.of(key, args));
  }

  /** What people typed and files hold is quoted back, so control codes are taken out. */
  void say(Text text) {
    out.println(language.say(text).replaceAll("[\\p{Cc}&&[^\\n]]", "?"));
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

  void introduce(Match match) {
    Setup setup = match.setup();
    say(Narrator.summary(setup));
    if (setup.first().isTengen() || setup.second().isTengen()) {
      say("terminal.level", setup.level().number(), setup.level());
    }
  }

  void board(Match match) {
    State state = match.state();
    out.println();
    TerminalBoard.draw(state, colour).lines().forEach(out::println);
    List<String> players = new ArrayList<>();
    for (Stone stone : Stone.values()) {
      Seat seat = state.seatOf(stone);
      Text who = Narrator.name(match.setup(), seat);
      String clock =
          match.setup().clock().isOn() ? " " + TimeControl.face(match.times().of(seat)) : "";
      String symbol = stone == Stone.BLACK ? "X" : "O";
      players.add(language.say(Text.of("terminal.player", symbol, stone, who)) + clock);
    }
    out.println(String.join("    ", players));
    state.forbidden().forEach((point, foul) -> say("terminal.forbidden", point, foul));
  }

  void status(Match match) {
    say(Narrator.status(match));
    List<Step.Kind> options = match.state().options();
    if (!options.isEmpty()) {
      say("terminal.ask." + Text.id(options.get(options.size() - 1)));
    }
  }

  void moves(State state) {
    List<String> moves = Text.names(state.moves());
    if (moves.isEmpty()) {
      say("moves.none");
    }
    for (int i = 0; i < moves.size(); i++) {
      boolean endsLine = (i + 1) % MOVES_PER_LINE == 0 || i + 1 == moves.size();
      out.print((i + 1) + ". " + moves.get(i) + (endsLine ? System.lineSeparator() : "  "));
    }
    out.flush();
  }

  void help(HelpTopic.Section section) {
    for (HelpTopic topic : section.topics()) {
      out.println();
      say(topic.title());
      wrapped(language.say(topic.body()));
      for (String row : topic.diagram()) {
        out.println(
            row.chars().mapToObj(Character::toString).collect(Collectors.joining(" ", "    ", "")));
      }
    }
    out.flush();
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
