package tengen.play;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import tengen.records.GameRecord;
import tengen.records.Records;
import tengen.records.Sgf;
import tengen.records.SgfNode;
import tengen.records.TextFiles;
import tengen.rules.Point;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;

/**
 * Makes a match of the first game in an SGF, psq or pos file. What the file leaves unsaid comes
 * from the game at hand, and a person's choices come before both.
 */
final class GameLoader {
  private final Setup current;
  private final Choices choices;

  GameLoader(Setup current, Choices choices) {
    this.current = current;
    this.choices = choices;
  }

  Match read(Path file) throws IOException {
    String text = TextFiles.read(file);
    try {
      return parse(text);
    } catch (IllegalArgumentException e) {
      throw new Refusal("error.inFile", file, Refusal.explain(e));
    }
  }

  /** Reads an upload, in any of the encodings that a file may have. */
  Match read(byte[] bytes) throws IOException {
    Path copy = Files.createTempFile("tengen-upload", null);
    try {
      Files.write(copy, bytes);
      return parse(decode(copy));
    } finally {
      Files.delete(copy);
    }
  }

  Match parse(String text) {
    if (text.stripLeading().startsWith("(")) {
      SgfNode root = Sgf.parse(text).get(0);
      if (SavedGame.isOurs(root)) {
        return SavedGame.read(root, choices);
      }
    }
    GameRecord record = record(text);
    List<Rule> rules = new ArrayList<>(List.of(record.ruleOr(current.rules().rule())));
    if (record.rule() == null && choices.rule() == null) {
      // Play that goes on after a row of five shows that the rule was a stricter one.
      rules.addAll(List.of(Rule.STANDARD, Rule.CARO, Rule.CARO5));
    }
    List<Refusal> refusals = new ArrayList<>();
    for (Rule rule : rules) {
      try {
        return match(record, rule);
      } catch (Refusal e) {
        refusals.add(e);
      }
    }
    throw refusals.get(0);
  }

  /** Plays a step of a file; a refusal names the move. */
  static void replay(Match match, Step step) {
    try {
      match.play(step);
    } catch (Refusal e) {
      throw new Refusal("error.atMove", match.state().moves().size() + 1, Refusal.explain(e));
    }
  }

  private static String decode(Path copy) {
    try {
      return TextFiles.read(copy);
    } catch (IOException e) {
      throw new Refusal("error.notText");
    }
  }

  private GameRecord record(String text) {
    Size size = current.rules().size();
    try {
      return Records.parse(text, size).get(0);
    } catch (IllegalArgumentException e) {
      if (choices.size() != null) {
        throw e;
      }
      // The moves may need a larger board than the one at hand.
      return Records.parse(text, null).get(0);
    }
  }

  private Match match(GameRecord record, Rule rule) {
    List<Point> points = record.points();
    Match match = replayed(record, points, rule, current.rules().claimFouls());
    if (match.state().moves().size() < points.size()) {
      // Only a foul that went unclaimed can have been followed by more moves.
      match = replayed(record, points, rule, true);
    }
    if (match.state().moves().size() < points.size()) {
      throw new Refusal("error.afterEnd", match.state().moves().size(), rule);
    }
    Optional<Step> ending = ending(record.header().result());
    if (!match.state().isOver() && ending.isPresent()) {
      match.play(ending.get());
    }
    boolean over = match.state().isOver();
    if (over) {
      match.removeClock();
    }
    Setup named =
        current.withPlayers(
            player(current.first(), record.header().black(), over),
            player(current.second(), record.header().white(), over));
    Setup seated = choices.over(named);
    match.seat(seated.first(), seated.second());
    return match;
  }

  /** The moves as far as the game lasts. Other programs do not record an opening's choices. */
  private Match replayed(GameRecord record, List<Point> points, Rule rule, boolean claimFouls) {
    Rule played = choices.rule() == null ? rule : current.rules().rule();
    Match match =
        new Match(
            current.withRules(new GameRules(played, record.size(), OpeningRule.FREE, claimFouls)));
    Times start = match.times();
    for (int i = 0; i < points.size() && !match.state().isOver(); i++) {
      replay(match, Step.at(points.get(i)));
      match.setTimes(start);
    }
    return match;
  }

  /**
   * Tengen keeps its seat in a game that goes on; a finished one belongs to those who played it.
   */
  private static Player player(Player seated, String name, boolean over) {
    return name.isEmpty() || (seated.isTengen() && !over) ? seated : Player.PERSON.named(name);
  }

  private static Optional<Step> ending(String result) {
    String value = result.toUpperCase(Locale.ROOT);
    Stone loser = value.startsWith("B") ? Stone.WHITE : Stone.BLACK;
    if (value.matches("[BW]\\+R(ESIGN)?")) {
      return Optional.of(Step.resignation(loser));
    }
    if (value.matches("[BW]\\+T(IME)?")) {
      return Optional.of(Step.timeout(loser));
    }
    return value.matches("0|DRAW") ? Optional.of(Step.of(Step.Kind.DRAW)) : Optional.empty();
  }
}
