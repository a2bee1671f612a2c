package tengen.referee.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tengen.rules.Direction;
import tengen.rules.Grid;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;

/** A brain with one move of foresight that keeps the protocol, but for the fault it is given. */
final class MockBrain {
  private static final int SLOW_MILLIS = 350;
  private static final int HOARD_BYTES = 150 << 20;

  private final String fault;
  private final BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
  private final List<byte[]> hoard = new ArrayList<>();
  private Grid grid = new Grid(Size.square(15));
  private Rule rule = Rule.FREESTYLE;

  private MockBrain(String fault) {
    this.fault = fault;
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    MockBrain brain = new MockBrain(args[0]);
    for (String line = brain.in.readLine(); line != null; line = brain.in.readLine()) {
      if (line.equals("END")) {
        return;
      }
      brain.handle(line.split("[ ,]"));
    }
  }

  private boolean has(String name) {
    return fault.equals(name);
  }

  private void handle(String[] words) throws IOException, InterruptedException {
    if (has("crash")) {
      System.err.println("out of cheese\u001B[2J");
      System.exit(3);
    }
    if (has("mute")) {
      return;
    }
    boolean optional = List.of("RESTART", "TAKEBACK", "RECTSTART", "SWAP2BOARD").contains(words[0]);
    switch (optional && has("minimal") ? "" : words[0]) {
      case "START" -> start(number(words[1]), number(words[1]));
      case "RECTSTART" -> start(number(words[1]), number(words[2]));
      case "RESTART" -> start(grid.size().width(), grid.size().height());
      case "ABOUT" -> System.out.println("name=\"Mock\", version=\"1\"");
      case "INFO" -> info(words[1], words[2]);
      case "BEGIN" -> move();
      case "TURN" -> turn(point(words, 1));
      case "PLAY" -> System.out.println(words[1] + "," + words[2]);
      case "TAKEBACK" -> takeBack(point(words, 1));
      case "BOARD" -> board();
      case "SWAP2BOARD" -> swap2();
      default -> System.out.println("UNKNOWN");
    }
  }

  private void start(int width, int height) {
    if (width < Size.MIN_SIDE || (has("minimal") && width != 20)) {
      System.out.println("ERROR size");
      return;
    }
    grid = new Grid(new Size(width, height));
    System.out.println("OK");
  }

  private void info(String key, String value) {
    if (key.equals("rule")) {
      rule = Rule.ofCode(number(value)).orElseThrow();
      if (fault.startsWith("plays-")) {
        rule = Rule.parse(fault.substring("plays-".length()));
      }
    }
  }

  private void turn(Point point) throws InterruptedException {
    if (!grid.isEmpty(point)) {
      System.out.println("ERROR occupied");
      return;
    }
    grid.place(has("transposed") ? new Point(point.y(), point.x()) : point, toMove());
    move();
  }

  private void takeBack(Point point) {
    if (!has("forgetful")) {
      grid.remove(point);
    }
    System.out.println("OK");
  }

  private void board() throws IOException, InterruptedException {
    grid = new Grid(grid.size());
    for (String row = in.readLine(); !"DONE".equals(row); row = in.readLine()) {
      grid.place(point(String.valueOf(row).split(","), 0), toMove());
    }
    move();
  }

  private void swap2() throws IOException {
    int stones = 0;
    while (!"DONE".equals(in.readLine())) {
      stones++;
    }
    System.out.println(stones > 0 ? "SWAP" : has("occupied") ? "1,1 2,2 1,1" : "1,1 2,2 3,1");
  }

  private void move() throws InterruptedException {
    if (has("minimal") && rule != Rule.FREESTYLE) {
      System.out.println("ERROR rule");
      return;
    }
    if (has("slow")) {
      Thread.sleep(SLOW_MILLIS);
    }
    if (has("greedy") && hoard.isEmpty()) {
      hoard.add(new byte[HOARD_BYTES]);
      Arrays.fill(hoard.get(0), (byte) 1);
    }
    System.out.println(has("chatty") ? "thinking..." : "MESSAGE thinking");
    if (has("chatty")) {
      System.err.println("a log line");
    }
    Point best = new Point(0, 0);
    if (!has("occupied")) {
      best = choose();
      grid.place(best, toMove());
    }
    System.out.println((has("minimal") ? "SUGGEST " : "") + best.x() + "," + best.y());
  }

  private Point choose() {
    Point best = new Point(0, 0);
    int bestScore = Integer.MIN_VALUE;
    for (Point point : grid.size().points()) {
      int score = grid.isEmpty(point) ? score(point) : Integer.MIN_VALUE;
      if (score > bestScore) {
        best = point;
        bestScore = score;
      }
    }
    return best;
  }

  /** Short of a win or a block it likes its own company, which draws it to renju's fouls. */
  private int score(Point point) {
    if (Judge.wins(rule, grid, point, toMove())) {
      return 1000;
    }
    if (!has("fouling") && Judge.foul(rule, grid, point, toMove()).isPresent()) {
      return -1;
    }
    int score = Judge.wins(rule, grid, point, toMove().opponent()) ? 100 : 0;
    for (Direction direction : Direction.values()) {
      for (int steps = -2; steps <= 2; steps++) {
        score += grid.at(point.step(direction, steps)) == toMove() ? 1 : 0;
      }
    }
    return score;
  }

  private Stone toMove() {
    return Stone.ofMove(grid.filled());
  }

  private static Point point(String[] words, int at) {
    return new Point(number(words[at]), number(words[at + 1]));
  }

  private static int number(String word) {
    return Integer.parseInt(word);
  }
}
