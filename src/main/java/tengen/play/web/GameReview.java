package tengen.play.web;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tengen.game.GameState;
import tengen.game.tree.GameTree;
import tengen.game.tree.Info;
import tengen.game.tree.Node;
import tengen.play.analysis.MoveReview;
import tengen.play.analysis.Reviewer;
import tengen.play.session.Shelf;
import tengen.play.session.Sitting;
import tengen.play.session.Stop;
import tengen.play.session.Table;
import tengen.play.text.Refusal;
import tengen.play.text.Text;
import tengen.records.GameRecord;
import tengen.rules.Rule;
import tengen.rules.Stone;
import tengen.search.SearchLimits;
import tengen.solver.SolveLimits;

/** The review of the main line on the table, which outlasts any variations that one tries. */
final class GameReview {
  private static final long HASH_BYTES = 32L << 20;
  private static final SearchLimits SEARCH = SearchLimits.NONE.withNodes(40_000);
  private static final SolveLimits SOLVE = SolveLimits.NONE.withNodes(20_000).withMillis(500);

  private final Table table;
  private final NodeIds ids;
  private final Latest<Progress> latest = new Latest<>("review");
  private volatile List<Shelf.Puzzle> missed = List.of();

  /**
   * A move, with Black's win rate after it.
   *
   * @param from the node at which it was chosen
   * @param mark what was wrong with it; null for nothing
   */
  record Judged(
      int number,
      int from,
      int node,
      String colour,
      String move,
      double blackWinRate,
      @Nullable Text mark,
      boolean lostGame,
      String better) {}

  /**
   * A review so far.
   *
   * @param puzzles how many missed wins there are to practise
   */
  record Progress(List<Judged> moves, int total, int puzzles) {}

  /**
   * The game to review.
   *
   * @param stops the start, and then the stop after each move
   * @param people the colours that Tengen does not hold
   */
  private record Subject(
      GameRecord game, Rule rule, int preset, List<Stop> stops, List<Stone> people) {
    List<Object> key() {
      return List.of(rule, stops.stream().map(Stop::node).toList());
    }
  }

  GameReview(Table table, NodeIds ids) {
    this.table = table;
    this.ids = ids;
  }

  Latest.News<Progress> follow(long seen) throws InterruptedException {
    Subject subject = table.look(sight -> subject(sight.sitting()));
    return latest.follow(subject.key(), seen, job -> run(subject, job));
  }

  void stop() {
    latest.cancel();
  }

  /** The positions of the last review in which a person let a win go. */
  Shelf missedWins() {
    if (missed.isEmpty()) {
      throw new Refusal("error.noMistakes");
    }
    return Shelf.ofPuzzles(missed);
  }

  private static Subject subject(Sitting sitting) {
    List<Stop> line = sitting.study().mainLine();
    List<Stop> stops = new ArrayList<>();
    for (Stop stop : line) {
      if (stops.isEmpty() || stop.node().placement().changesStones()) {
        stops = new ArrayList<>(List.of(stop));
      }
      if (stop.node().ply().isPresent()) {
        stops.add(stop);
      }
    }
    GameState end = line.get(line.size() - 1).state();
    List<Stone> people =
        List.of(Stone.values()).stream()
            .filter(colour -> !sitting.setup().player(end.seatOf(colour)).isTengen())
            .toList();
    GameTree tree = sitting.study().tree();
    GameRecord game = GameRecord.of(tree, line.get(line.size() - 1).node());
    int preset = Math.max(end.openingMoves(), Reviewer.presetMoves(game, tree.info(Info.RULE)));
    return new Subject(game, end.rules().rule(), preset, stops, people);
  }

  private void run(Subject subject, Latest.Job<Progress> job) {
    int total = subject.game().plies().size();
    missed = List.of();
    job.publish(new Progress(List.of(), total, 0));
    List<Judged> moves = new ArrayList<>();
    List<MoveReview> reviews =
        new Reviewer(table.engines().make(HASH_BYTES), SEARCH, SOLVE, job::isUnwanted)
            .review(
                subject.game(),
                subject.rule(),
                subject.preset(),
                review -> {
                  moves.add(judged(subject, review));
                  job.publish(new Progress(List.copyOf(moves), total, 0));
                });
    if (job.isUnwanted()) {
      return;
    }
    missed =
        reviews.stream()
            .filter(review -> subject.people().contains(review.side()))
            .flatMap(
                review ->
                    review.missedWin().stream()
                        .map(proof -> new Shelf.Puzzle(proof.position(), review.number())))
            .toList();
    job.publish(new Progress(List.copyOf(moves), total, missed.size()));
  }

  private Judged judged(Subject subject, MoveReview review) {
    Node node = subject.stops().get(review.number()).node();
    return new Judged(
        subject.stops().get(review.number()).state().plies().size(),
        ids.of(subject.stops().get(review.number() - 1).node()),
        ids.of(node),
        Text.id(review.side()),
        review.move().toString(),
        review.blackWinRate(),
        review.mark() == MoveReview.Mark.NONE ? null : Text.name(review.mark()),
        review.lostGame(),
        review.bestLine().get(0).toString());
  }
}
