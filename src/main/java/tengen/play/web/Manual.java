package tengen.play.web;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tengen.game.opening.OpeningRule;
import tengen.play.session.SavedGame;
import tengen.play.session.Setup;
import tengen.play.session.Wishes;
import tengen.play.text.HelpTopic;
import tengen.play.text.Language;
import tengen.play.text.Text;
import tengen.rules.Rows;

/**
 * What a page needs once. The language and the rows are null unless the command line chose them.
 *
 * @param usual what the form for a new game holds until a game has been played
 */
public record Manual(
    String version,
    @Nullable String language,
    @Nullable String rows,
    Wishes usual,
    List<String> openings,
    int mostThreads,
    int mostFileBytes,
    Map<String, Map<String, String>> words,
    List<Section> help) {

  /** A paragraph of the help. */
  public record Topic(Text title, Text body, List<String> diagram) {}

  /** A page of the help. */
  public record Section(Text title, List<Topic> topics) {}

  public static Manual of(@Nullable Language language, @Nullable Rows rows, Setup usual) {
    return new Manual(
        SavedGame.programVersion(),
        language == null ? null : Text.id(language),
        rows == null ? null : Text.id(rows),
        Wishes.of(usual),
        Arrays.stream(OpeningRule.values()).map(OpeningRule::label).toList(),
        Analyst.mostThreads(),
        WebServer.MAX_FILE_BYTES,
        Map.of("en", Language.EN.words(), "zh", Language.ZH.words()),
        Arrays.stream(HelpTopic.Section.values()).map(Manual::section).toList());
  }

  private static Section section(HelpTopic.Section section) {
    return new Section(
        Text.name(section),
        section.topics().stream().map(t -> new Topic(t.title(), t.body(), t.diagram())).toList());
  }
}
