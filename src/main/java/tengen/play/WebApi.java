package tengen.play;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tengen.rules.Point;
import tengen.rules.Pos;

/** The calls that the page makes. They are private to it, and none of them names a path. */
final class WebApi {
  /** How long a page's wait for news is held, which is well within any browser's patience. */
  private static final long POLL_MILLIS = 20_000;

  private final Table table;
  private final @Nullable Language language;
  private final Analyst analyst = new Analyst();
  private @Nullable GameReview review;

  /** Something done to the game; a few actions need a step or an index into the history. */
  record Action(@Nullable String action, @Nullable String step, int index) {}

  /** The defences to follow through a proof, in pos notation. */
  record Defences(@Nullable String moves) {}

  record Topic(Text title, Text body, List<String> diagram) {}

  record Section(Text title, List<Topic> topics) {}

  /** What a page needs once; the language is null unless the command line chose one. */
  record Manual(
      String version,
      @Nullable String language,
      Map<String, Map<String, String>> words,
      List<Section> help) {}

  WebApi(Table table, @Nullable Language language) {
    this.table = table;
    this.language = language;
  }

  /** Answers a route such as {@code GET game}; empty if there is no such call. */
  Optional<Reply> call(String route, @Nullable String query, byte[] body)
      throws IOException, InterruptedException {
    return Optional.ofNullable(
        switch (route) {
          case "GET manual" -> Reply.json(manual());
          case "GET game" -> awaitGame(query);
          case "GET save" -> Reply.text("application/x-go-sgf", table.look(WebApi::sgf));
          case "POST act" -> act(read(body, Action.class));
          case "POST new" -> start(new Match(read(body, Choices.class).newGame()));
          case "POST load" -> start(new GameLoader(setup(), Choices.NONE).read(body));
          case "POST draw" -> Reply.json(Map.of("accepted", table.offerDraw()));
          case "POST hint" -> hint();
          case "POST evaluate" -> Reply.json(analyst.evaluate(table.moment()));
          case "POST prove" -> Reply.json(analyst.prove(table.moment(), defences(body)));
          case "POST review" -> Reply.json(review());
          default -> null;
        });
  }

  private Reply awaitGame(@Nullable String query) throws IOException, InterruptedException {
    if (query != null && query.matches("seen=\\d{1,18}")) {
      table.awaitChange(Long.parseLong(query.substring("seen=".length())), POLL_MILLIS);
    }
    return game();
  }

  private Reply game() throws IOException {
    return Reply.json(table.look(GameView::of));
  }

  private Setup setup() {
    return table.look(sight -> sight.match().setup());
  }

  private Reply start(Match match) throws IOException {
    table.start(match);
    return game();
  }

  private Reply act(Action request) throws IOException {
    switch (String.valueOf(request.action())) {
      case "step" -> table.change(match -> match.enter(step(match, request)));
      case "undo" -> table.change(Match::undo);
      case "redo" -> table.change(Match::redo);
      case "goto" -> table.change(match -> match.goTo(request.index()));
      case "playOn" -> table.change(Match::dropUndone);
      case "swap" -> table.change(Match::swapPlayers);
      case "resign" -> table.change(Match::resign);
      case "restart" -> table.start(new Match(setup()));
      case "accept" -> table.change(match -> {});
      case "decline" -> table.decline();
      default -> throw new Refusal("error.request");
    }
    return game();
  }

  /** A page may place a stone or make a choice, but not declare the game won. */
  private static Step step(Match match, Action request) {
    Step step = Step.parse(String.valueOf(request.step()));
    if (step.point() == null && !match.state().options().contains(step.kind())) {
      throw new Refusal("error.noChoice");
    }
    return step;
  }

  private Reply hint() throws IOException {
    Table.Moment moment = table.moment();
    Step step = table.hint(moment);
    Text text = Text.of("hint", Narrator.step(moment.state(), step));
    return Reply.json(Map.of("version", moment.version(), "step", step.toString(), "text", text));
  }

  private static List<Point> defences(byte[] body) throws IOException {
    String moves = read(body, Defences.class).moves();
    return moves == null ? List.of() : Pos.parse(moves);
  }

  private synchronized GameReview.Progress review() {
    State game = table.moment().lastState();
    if (review == null || !review.isOf(game)) {
      review = new GameReview(game, () -> !table.moment().lastState().equals(game));
    }
    return review.progress();
  }

  /** Someone who is looking through a finished game wants all of it saved. */
  private static String sgf(Table.Sight sight) {
    Match match = sight.match();
    return SavedGame.write(
        match, match.lastState().isOver() ? match.frames().size() - 1 : match.cursor());
  }

  private Manual manual() {
    return new Manual(
        Bundled.version(),
        language == null ? null : Text.id(language),
        Map.of("en", Language.EN.words(), "zh", Language.ZH.words()),
        Arrays.stream(HelpTopic.Section.values()).map(WebApi::section).toList());
  }

  private static Section section(HelpTopic.Section section) {
    return new Section(
        Text.name(section),
        section.topics().stream().map(t -> new Topic(t.title(), t.body(), t.diagram())).toList());
  }

  private static <T> T read(byte[] body, Class<T> type) throws IOException {
    try {
      return Optional.ofNullable(Reply.JSON.readValue(body, type))
          .orElseThrow(() -> new Refusal("error.request"));
    } catch (JsonProcessingException e) {
      throw new Refusal("error.request");
    }
  }
}
