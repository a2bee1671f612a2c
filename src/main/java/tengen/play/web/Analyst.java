package tengen.play.web;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tengen.game.Ending;
import tengen.game.GameState;
import tengen.play.analysis.BestLines;
import tengen.play.analysis.BoardThreat;
import tengen.play.analysis.Threats;
import tengen.play.analysis.WinGuide;
import tengen.play.session.Engines;
import tengen.play.session.Table;
import tengen.play.text.Refusal;
import tengen.play.text.Text;
import tengen.rules.Point;
import tengen.rules.Stone;
import tengen.search.Engine;
import tengen.search.Line;
import tengen.search.Score;
import tengen.search.SearchLimits;
import tengen.search.SearchObserver;
import tengen.search.SearchResult;
import tengen.search.TimeBudget;
import tengen.solver.Solution;

/** Searches the position on the table for as long as a page wants it, and shows its wins. */
final class Analyst {
  static final int MOST_LINES = 20;

  private static final long HASH_BYTES = 128L << 20;
  private static final SearchLimits GLANCE =
      SearchLimits.NONE.withTime(TimeBudget.fixed(5_000)).withNodes(200_000).forRating();

  /** Also the lock of whoever searches with it. */
  private final Engine engine;

  private final Latest<Evaluation> search = new Latest<>("analysis");
  private volatile @Nullable Claim claim;
  private final List<WinGuide.Place> trail = new ArrayList<>();
  private long trailPosition;

  /** How to search, and the count of the last evaluation that the page has seen. */
  record Wish(int lines, int threads, long seen) {}

  /**
   * A good move.
   *
   * @param mirrors the moves that are the same by symmetry
   * @param winRate the mover's
   * @param plies how soon the game ends, if that is proven; else zero
   */
  record Candidate(List<String> moves, List<String> mirrors, double winRate, int plies) {}

  record Named(String side, Text name, List<String> stones, List<String> points) {}

  record Evaluation(
      long position,
      double blackWinRate,
      List<Candidate> best,
      List<Named> threats,
      int depth,
      long nodes,
      long nodesPerSecond) {}

  /**
   * A place in a win, just after a move of the winner.
   *
   * @param moves all that was played since the position on the table
   * @param checked whether the solver's checked proof leads from here, and not the search
   */
  record ProofView(
      long position,
      String winner,
      List<String> moves,
      List<String> defences,
      List<String> forbiddenBlocks,
      boolean checked) {}

  /** The best line of the last evaluation. */
  private record Claim(long position, Line line) {}

  Analyst(Engines engines) {
    this.engine = engines.make(HASH_BYTES);
  }

  static int mostThreads() {
    return Runtime.getRuntime().availableProcessors();
  }

  /** Starts the search unless it is running, and waits a little for news of it. */
  Latest.News<Evaluation> evaluate(Table.Moment moment, Wish wish) throws InterruptedException {
    if (wish.lines() < 1 || wish.lines() > MOST_LINES || wish.threads() < 1) {
      throw new Refusal("error.request");
    }
    int threads = Math.min(wish.threads(), mostThreads());
    return search.follow(
        List.of(moment.position(), wish.lines(), threads),
        wish.seen(),
        job -> run(moment, wish.lines(), threads, job));
  }

  void stop() {
    search.cancel();
  }

  /** Follows a win through these defences; refuses a position in which none is known. */
  ProofView prove(Table.Moment moment, List<Point> defences) {
    stop();
    synchronized (engine) {
      engine.setThreads(1);
      WinGuide guide = new WinGuide(engine);
      if (defences.isEmpty() || trailPosition != moment.position() || trail.isEmpty()) {
        trail.clear();
        trail.add(start(guide, moment));
        trailPosition = moment.position();
      }
      for (int i = 0; i < defences.size(); i++) {
        int ply = trail.get(i).state().moves().size();
        if (i + 1 == trail.size()
            || !trail.get(i + 1).state().moves().get(ply).equals(defences.get(i))) {
          trail.subList(i + 1, trail.size()).clear();
          trail.add(guide.after(trail.get(i), defences.get(i), moment.stop()));
        }
      }
      WinGuide.Place place = trail.get(defences.size());
      return new ProofView(
          moment.position(),
          Text.id(place.winner()),
          GameView.names(place.state().moves()),
          GameView.names(place.defences()),
          GameView.names(place.forbiddenBlocks()),
          place.proof() != null);
    }
  }

  private WinGuide.Place start(WinGuide guide, Table.Moment moment) {
    if (moment.state().isOver()) {
      throw new Refusal("error.over");
    }
    GameState state = GameState.start(moment.state().position());
    Claim known = claim;
    Line best =
        known != null
                && known.position() == moment.position()
                && Score.isProven(known.line().score())
            ? known.line()
            : engine.search(state.position(), GLANCE, moment.stop()).best();
    if (Score.isProven(best.score())) {
      return guide.start(state, best, moment.stop());
    }
    Solution solution = WinGuide.solve(state, moment.stop());
    return solution
        .proof()
        .map(proof -> WinGuide.follow(state, proof))
        .orElseThrow(() -> new Refusal("proof." + Text.id(solution.verdict()), state.toMove()));
  }

  private void run(Table.Moment moment, int lines, int threads, Latest.Job<Evaluation> job) {
    GameState state = moment.state();
    List<Named> threats =
        state.isOver()
            ? List.of()
            : Threats.of(state.position()).stream().map(Analyst::named).toList();
    if (state.isOver() || state.claimable().isPresent()) {
      double rate = state.ending().map(Analyst::blackShare).orElse(0.0);
      job.publish(new Evaluation(moment.position(), rate, List.of(), threats, 0, 0, 0));
      return;
    }
    Watch watch = new Watch(moment, threats, job);
    synchronized (engine) {
      SearchResult result;
      do {
        engine.setThreads(threads);
        result = engine.search(state.position(), watch.limits(lines), watch);
        engine.setThreads(1);
      } while (watch.completeProvenLines(result));
    }
  }

  /**
   * Turns each depth of a search into an evaluation. The search knows a line that it has proven
   * only as far as its table, so it is interrupted to play that out, and then finds its work again
   * there.
   */
  private final class Watch implements SearchObserver {
    private final Table.Moment moment;
    private final List<Named> threats;
    private final Latest.Job<Evaluation> job;
    private final BestLines bestLines;
    private final Map<Point, List<Point>> completed = new HashMap<>();
    private boolean interrupted;
    private int depth;

    /** Of the searches before the present one. */
    private long nodes;

    private long millis;

    Watch(Table.Moment moment, List<Named> threats, Latest.Job<Evaluation> job) {
      this.moment = moment;
      this.threats = threats;
      this.job = job;
      this.bestLines = new BestLines(moment.state().position());
    }

    /** All but one of each set of mirror moves are left out, as are those that the opening bars. */
    SearchLimits limits(int lines) {
      List<Point> open = moment.state().openPoints();
      Set<Point> barred =
          new HashSet<>(open.isEmpty() ? open : moment.state().rules().size().points());
      open.forEach(barred::remove);
      return bestLines.distinct(SearchLimits.NONE.withLines(lines).forRating().excluding(barred));
    }

    @Override
    public boolean shouldStop() {
      return interrupted || isUnwanted();
    }

    @Override
    public void onDepth(SearchResult result) {
      interrupted = result.lines().stream().anyMatch(this::isIncomplete);
      if (result.depth() >= depth) {
        publish(result);
      }
    }

    /** Says whether the search should go on. */
    boolean completeProvenLines(SearchResult result) {
      GameState start = GameState.start(moment.state().position());
      for (Line line : result.lines()) {
        if (isIncomplete(line)) {
          completed.put(
              line.move(),
              new WinGuide(engine).complete(start, line, Engines.until(this::isUnwanted)));
        }
      }
      boolean goesOn =
          interrupted && !result.lines().stream().allMatch(line -> Score.isProven(line.score()));
      interrupted = false;
      if (!isUnwanted()) {
        publish(result);
      }
      nodes += result.nodes();
      millis += result.millis();
      return goesOn && !isUnwanted();
    }

    private boolean isUnwanted() {
      return job.isUnwanted() || moment.stop().shouldStop();
    }

    private boolean isIncomplete(Line line) {
      return Score.isProven(line.score()) && !completed.containsKey(line.move());
    }

    private void publish(SearchResult result) {
      depth = Math.max(depth, result.depth());
      claim = new Claim(moment.position(), result.best());
      double rate = Score.winRate(result.score());
      job.publish(
          new Evaluation(
              moment.position(),
              moment.state().toMove() == Stone.BLACK ? rate : 1 - rate,
              BestLines.sorted(result).lines().stream().map(this::candidate).toList(),
              threats,
              depth,
              nodes + result.nodes(),
              (nodes + result.nodes()) * 1000 / Math.max(1, millis + result.millis())));
    }

    private Candidate candidate(Line line) {
      return new Candidate(
          GameView.names(completed.getOrDefault(line.move(), line.moves())),
          GameView.names(bestLines.mirrors(line.move())),
          Score.winRate(line.score()),
          Score.isProven(line.score()) ? Score.plies(line.score()) : 0);
    }
  }

  private static double blackShare(Ending ending) {
    return ending.winner() == null ? 0.5 : ending.winner() == Stone.BLACK ? 1 : 0;
  }

  private static Named named(BoardThreat threat) {
    return new Named(
        Text.id(threat.side()),
        Text.of("threat." + Text.id(threat.kind())),
        GameView.names(threat.stones()),
        GameView.names(threat.points()));
  }
}
