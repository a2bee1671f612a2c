package tengen.play.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tengen.game.Step;
import tengen.play.session.Exports;
import tengen.play.session.Imports;
import tengen.play.session.Narrator;
import tengen.play.session.SavedGame;
import tengen.play.session.Shelf;
import tengen.play.session.Sitting;
import tengen.play.session.Table;
import tengen.play.session.Wishes;
import tengen.play.text.Text;
import tengen.rules.Grid;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Position;
import tengen.rules.Rows;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;

/** The calls that the page makes. They are private to it, and none of them names a path. */
public final class WebApi {
  /** How long a page's wait for news is held, which is well within any browser's patience. */
  private static final long POLL_MILLIS = 20_000;

  private final Table table;
  private final Manual manual;
  private final NodeIds ids = new NodeIds();
  private final Desk desk;
  private final Analyst analyst;
  private final GameReview review;
  private final DefenceMap defences = new DefenceMap();

  /** What the smaller calls send; each uses a field or two. */
  record Query(@Nullable String text, int number, long seen) {
    String words() {
      return Objects.requireNonNullElse(text, "");
    }
  }

  /** How to read an upload: a file if it has a name, and else a paste. */
  record Upload(
      @Nullable String name,
      @Nullable String rows,
      @Nullable String rule,
      @Nullable String encoding,
      boolean puzzles) {}

  /** A position from the editor, with its stones in pos notation. */
  record Edit(
      String rule, int width, int height, String black, String white, boolean whiteToMove) {}

  public WebApi(Table table, Manual manual) {
    this.table = table;
    this.manual = manual;
    this.desk = new Desk(table);
    this.analyst = new Analyst(table.engines());
    this.review = new GameReview(table, ids);
  }

  /** Notes that the game on the table is one of a file's, so that the page can list the others. */
  public void remember(Sitting sitting, Shelf shelf, int number) {
    desk.remember(sitting, shelf, number);
  }

  void close() {
    analyst.stop();
    review.stop();
    defences.stop();
  }

  /** Answers a route such as {@code GET game}; empty if there is no such call. */
  Optional<Reply> call(String route, @Nullable String query, byte[] body)
      throws IOException, InterruptedException {
    return Optional.ofNullable(
        switch (route) {
          case "GET manual" -> Reply.json(manual);
          case "GET game" -> awaitGame(query);
          case "GET save" ->
              Reply.text("application/x-go-sgf", table.look(s -> SavedGame.write(s.sitting())));
          case "GET recent" -> Reply.json(table.recent().list());
          case "POST act" -> after(() -> Reply.read(body, Action.class).applyTo(table, ids));
          case "POST restart" -> after(() -> table.start(new Sitting(sitting().setup())));
          case "POST new" -> ready(new Sitting(Reply.read(body, Wishes.class).newGame()));
          case "POST edit" -> ready(Imports.ofPosition(position(Reply.read(body, Edit.class))));
          case "POST recall" -> ready(table.recent().open(query(body).words()));
          case "POST read" -> list(shelf(query, body));
          case "POST puzzle" -> list(table.look(sight -> Shelf.ofPuzzle(sight.sitting().state())));
          case "POST practise" -> list(review.missedWins());
          case "POST relist" -> relist();
          case "POST games" -> Reply.json(desk.search(query(body).words()));
          case "POST prepare" -> Reply.json(desk.prepare(query(body).number()));
          case "POST next" -> Reply.json(desk.prepareNext());
          case "POST open" -> after(desk::open);
          case "POST leave" -> after(desk::leavePuzzles);
          case "POST copy" -> copies(rows(query(body).text()));
          case "POST draw" -> Reply.json(Map.of("accepted", table.offerDraw()));
          case "POST hint" -> hint();
          case "POST evaluate" ->
              Reply.json(analyst.evaluate(table.moment(), Reply.read(body, Analyst.Wish.class)));
          case "POST stop" -> after(analyst::stop);
          case "POST unmap" -> after(defences::stop);
          case "POST prove" ->
              Reply.json(analyst.prove(table.moment(), Pos.parse(query(body).words())));
          case "POST defences" -> Reply.json(defences.follow(table.moment(), query(body).seen()));
          case "POST review" -> Reply.json(review.follow(query(body).seen()));
          default -> null;
        });
  }

  private Reply awaitGame(@Nullable String query) throws IOException, InterruptedException {
    if (query != null && query.matches("seen=\\d{1,18}")) {
      table.awaitChange(Long.parseLong(query.substring("seen=".length())), POLL_MILLIS);
    }
    return after(() -> {});
  }

  /** Does something, and answers with the game. */
  private Reply after(Runnable action) throws IOException {
    action.run();
    return Reply.json(table.look(sight -> GameView.of(sight, ids, desk.source(sight.sitting()))));
  }

  private Sitting sitting() {
    return table.look(Table.Sight::sitting);
  }

  private Reply ready(Sitting sitting) throws IOException {
    desk.prepare(sitting);
    return Reply.json(List.of());
  }

  private Reply list(Shelf shelf) throws IOException {
    desk.list(shelf);
    return Reply.json(desk.search(""));
  }

  private Reply relist() throws IOException {
    desk.listOpen();
    return Reply.json(desk.search(""));
  }

  private static Shelf shelf(@Nullable String query, byte[] body) throws IOException {
    String json = URLDecoder.decode(Objects.requireNonNullElse(query, "{}"), UTF_8);
    Upload upload = Reply.read(json.getBytes(UTF_8), Upload.class);
    Imports imports =
        new Imports(
            Wishes.NONE.withRule(upload.rule()),
            rows(upload.rows()),
            upload.encoding() == null ? null : Charset.forName(upload.encoding()),
            upload.puzzles());
    String name = upload.name();
    return name == null ? imports.paste(new String(body, UTF_8)) : imports.upload(name, body);
  }

  private static Position position(Edit edit) {
    Grid grid = new Grid(new Size(edit.width(), edit.height()));
    for (Stone colour : Stone.values()) {
      for (Point point :
          Pos.parse(String.valueOf(colour == Stone.BLACK ? edit.black() : edit.white()))) {
        grid.place(point, colour);
      }
    }
    return new Position(
        Rule.parse(String.valueOf(edit.rule())),
        grid,
        edit.whiteToMove() ? Stone.WHITE : Stone.BLACK);
  }

  private Reply copies(Rows rows) throws IOException {
    return Reply.json(table.look(sight -> Exports.all(sight.sitting(), rows)));
  }

  private Reply hint() throws IOException {
    Table.Moment moment = table.moment();
    Step step = table.hint(moment);
    Text text = Text.of("hint", Narrator.step(moment.state(), step));
    String point = step.point() == null ? "" : step.toString();
    return Reply.json(Map.of("position", moment.position(), "point", point, "text", text));
  }

  private static Rows rows(@Nullable String name) {
    return name == null ? Rows.TOP : Rows.valueOf(name.toUpperCase(Locale.ROOT));
  }

  private static Query query(byte[] body) {
    return Reply.read(body, Query.class);
  }
}
