package tengen.play.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tengen.game.IllegalStep;
import tengen.game.opening.OpeningRule;
import tengen.play.analysis.BoardThreat;
import tengen.play.analysis.MoveReview;
import tengen.play.analysis.Threats;
import tengen.records.text.RecordException;
import tengen.rules.Foul;
import tengen.rules.Grid;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;
import tengen.search.Level;

class WordsTest {
  private static final Map<String, String> ENGLISH = Language.EN.words();

  private static Set<String> found(String regex, String text) {
    return Pattern.compile(regex)
        .matcher(text)
        .results()
        .map(r -> r.group(1))
        .collect(Collectors.toSet());
  }

  @Test
  void bothLanguagesHaveTheSameKeysAndGaps() {
    assertEquals(ENGLISH.keySet(), Language.ZH.words().keySet());
    ENGLISH.forEach(
        (key, text) ->
            assertEquals(
                found("(\\{\\d})", text), found("(\\{\\d})", Language.ZH.words().get(key)), key));
  }

  @Test
  void everyKeyInTheSourceHasWords() throws IOException {
    String groups =
        "error|status|result|step|terminal|page|draw|proof|warning|web|player|level|rule"
            + "|objection|study|editor|puzzle|defences|recent|games|note|shape|guest";
    for (String root : List.of("src/main/java/tengen/play", "src/main/resources/tengen/play")) {
      try (Stream<Path> files = Files.walk(Path.of(root))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          Set<String> keys =
              found("\"((?:" + groups + ")\\.(?!css|js)\\w+)\"(?! \\+)", Files.readString(file));
          keys.forEach(key -> assertTrue(ENGLISH.containsKey(key), file + ": " + key));
        }
      }
    }
  }

  @Test
  void everyConstantHasWords() {
    Stream.<Enum<?>[]>of(
            Rule.values(),
            Foul.values(),
            Level.values(),
            OpeningRule.values(),
            MoveReview.Mark.values())
        .flatMap(Stream::of)
        .filter(constant -> constant != MoveReview.Mark.NONE)
        .forEach(constant -> assertFalse(Language.ZH.say(Text.name(constant)).isEmpty()));
    for (BoardThreat.Kind kind : BoardThreat.Kind.values()) {
      assertTrue(ENGLISH.containsKey("threat." + Text.id(kind)), kind.name());
    }
    for (IllegalStep.Objection objection : IllegalStep.Objection.values()) {
      assertTrue(ENGLISH.containsKey("objection." + Text.id(objection)), objection.name());
    }
    for (RecordException.Kind kind : RecordException.Kind.values()) {
      assertTrue(ENGLISH.containsKey("record." + Text.id(kind)), kind.name());
    }
    for (OpeningRule rule : OpeningRule.values()) {
      assertTrue(
          rule == OpeningRule.FREE
              || HelpTopic.Section.OPENINGS.topics().contains(HelpTopic.valueOf(rule.name())));
    }
    for (HelpTopic topic : HelpTopic.values()) {
      assertTrue(ENGLISH.keySet().containsAll(List.of(topic.title().key(), topic.body().key())));
    }
  }

  @Test
  void aNameIsNotReadAsAPattern() {
    assertEquals(
        "Black to move ({0} $1)", Language.EN.say(Text.of("status.move", Stone.BLACK, "{0} $1")));
  }

  @Test
  void theLocaleChoosesTheLanguage() {
    assertEquals(Language.ZH, Language.ofLocale(Map.of("LANG", "zh_CN.UTF-8"), Locale.ENGLISH));
    assertEquals(
        Language.EN, Language.ofLocale(Map.of("LANG", "zh_CN", "LC_ALL", "C"), Locale.CHINA));
    assertEquals(Language.ZH, Language.ofLocale(Map.of(), Locale.CHINA));
  }

  @Test
  void theDiagramsShowWhatTheirWordsSay() {
    for (Foul foul : Foul.values()) {
      Picture picture = Picture.of(HelpTopic.valueOf(foul.name()));
      assertEquals(Optional.of(foul), Judge.foul(picture.grid(), picture.point()));
    }
    assertTrue(Picture.of(HelpTopic.FREESTYLE).wins(Rule.FREESTYLE));
    assertTrue(Picture.of(HelpTopic.STANDARD).wins(Rule.STANDARD));
    assertTrue(Picture.of(HelpTopic.CARO).wins(Rule.STANDARD));
    assertFalse(Picture.of(HelpTopic.CARO).wins(Rule.CARO));
    for (String term : List.of("FOUR", "OPEN_FOUR", "OPEN_THREE", "BROKEN_THREE", "FOUR_THREE")) {
      Picture picture = Picture.of(HelpTopic.valueOf(term));
      BoardThreat threat = Threats.of(new Position(Rule.RENJU, picture.grid(), Stone.BLACK)).get(0);
      assertEquals(term, threat.kind().name());
      assertTrue(threat.points().contains(picture.point()), term);
    }
  }

  /** A diagram in the middle of a board, and the last point that it marks. */
  private record Picture(Grid grid, Point point) {
    static Picture of(HelpTopic topic) {
      Grid grid = new Grid(Size.square(15));
      Point marked = null;
      for (int y = 0; y < topic.diagram().size(); y++) {
        for (int x = 0; x < topic.diagram().get(y).length(); x++) {
          char symbol = topic.diagram().get(y).charAt(x);
          if (symbol == '*') {
            marked = new Point(x + 3, y + 3);
          } else if (symbol != '.') {
            grid.place(new Point(x + 3, y + 3), symbol == 'X' ? Stone.BLACK : Stone.WHITE);
          }
        }
      }
      return new Picture(grid, marked);
    }

    boolean wins(Rule rule) {
      return Judge.wins(rule, grid, point, Stone.BLACK);
    }
  }
}
