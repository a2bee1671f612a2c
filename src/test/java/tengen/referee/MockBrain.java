package tengen.referee;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/**
 * A brain for tests, steered by key=value arguments. It plays the first free point of "moves", and
 * after those the first free point of the board. "fault" strikes at every move, or only at the
 * first if "once" names a file to remember that by.
 */
final class MockBrain {
  private static final int HOG_MEGABYTES = 300;

  private final Map<String, String> options = new HashMap<>();
  private final Set<String> taken = new HashSet<>();
  private final List<byte[]> hoard = new ArrayList<>();
  private final Random random = new Random(1);
  private long deafUntil = System.nanoTime();
  private int size;
  private int starts;
  private boolean swap2;

  private MockBrain() {}

  /** The command that runs a mock; the arguments are in the syntax of a command. */
  static String command(String arguments) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes = Path.of("target", "test-classes").toAbsolutePath().toString();
    return String.format(
        "\"%s\" -Xint -XX:+UseSerialGC -XX:-UsePerfData -Xmx512m -cp \"%s\" %s %s",
        java, classes, MockBrain.class.getName(), arguments);
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    MockBrain brain = new MockBrain();
    for (String arg : args) {
      brain.options.put(arg.substring(0, arg.indexOf('=')), arg.substring(arg.indexOf('=') + 1));
    }
    if (brain.options.containsKey("child")) {
      brain.hog();
      System.out.println();
      Thread.sleep(Long.MAX_VALUE);
    }
    brain.log("launched");
    for (String line = brain.read(); !line.equals("END"); line = brain.read()) {
      brain.log(line);
      brain.obey(line.split(" ", 2));
    }
    if (brain.options.containsKey("save")) {
      Thread.sleep(Integer.parseInt(brain.option("save")));
      brain.log("saved");
    }
  }

  /** The next command that it hears. It dies of the wrong line end, if it is fussy. */
  private String read() throws IOException {
    StringBuilder text = new StringBuilder();
    for (int next = System.in.read(); next != '\n'; next = System.in.read()) {
      if (next < 0) {
        return "END";
      }
      text.append((char) next);
    }
    String line = text.toString();
    if (line.endsWith("\r")
        ? options.containsKey("hates-cr")
        : options.containsKey("needs-cr") && line.startsWith(option("needs-cr"))) {
      die();
    }
    return System.nanoTime() - deafUntil < 0 ? read() : line.strip();
  }

  private String option(String key) {
    return options.getOrDefault(key, "");
  }

  private void log(String line) throws IOException {
    if (options.containsKey("log")) {
      Files.writeString(
          Path.of(option("log")),
          line + "\n",
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
    }
  }

  private void obey(String[] words) throws IOException, InterruptedException {
    switch (words[0]) {
      case "ABOUT" -> System.out.println("name=\"" + options.getOrDefault("name", "Mock") + "\"");
      case "START" -> start(Integer.parseInt(words[1]));
      case "INFO" -> {
        String[] setting = words[1].split(" ", 2);
        if (setting[0].length() == 1) {
          options.put(setting[0], setting[1]);
          random.setSeed(random.nextLong() + setting[1].hashCode());
        } else if (setting[0].equals("unheard_of")) {
          System.out.println("ERROR no such option: " + setting[0]);
        } else if (setting[0].equals("max_memory")) {
          Thread.sleep(Integer.parseInt(options.getOrDefault("allocate", "0")));
        }
      }
      case "BOARD", "SWAP2BOARD" -> {
        taken.clear();
        swap2 = words[0].equals("SWAP2BOARD");
      }
      case "PLAY" -> System.out.println(words[1]);
      case "TURN" -> {
        taken.add(words[1]);
        move();
      }
      case "BEGIN", "DONE" -> move();
      default -> taken.add(swap2 ? words[0] : words[0].substring(0, words[0].length() - 2));
    }
  }

  private void start(int side) {
    size = side;
    taken.clear();
    starts++;
    switch (option("start")) {
      case "silent" -> {}
      case "exit" -> die();
      case "refuse" -> System.out.println("ERROR unsupported size");
      case "once" -> System.out.println(starts == 1 ? "OK" : "ERROR one game only");
      default -> System.out.println("MESSAGE hello\r\nok");
    }
  }

  private void move() throws IOException, InterruptedException {
    if (swap2) {
      System.out.println(option("swap" + taken.size()));
      return;
    }
    if (!options.containsKey("once") || Path.of(option("once")).toFile().createNewFile()) {
      misbehave();
    }
    Thread.sleep(Integer.parseInt(options.getOrDefault("delay", "0")));
    if (options.containsKey("say")) {
      System.out.println(option("say"));
    }
    while (options.containsKey("gate") && !Files.exists(Path.of(option("gate")))) {
      Thread.sleep(10);
    }
    // When it is tuned it plays itself, so each colour has a row of its own.
    String moves =
        options.containsKey("best") && taken.size() % 2 == 1
            ? option("moves").replace(",12", ",14")
            : option("moves");
    String[] wishes = moves.split(" ");
    boolean stumbles = options.containsKey("best") && random.nextDouble() < distanceFromBest();
    for (int i = stumbles ? wishes.length : 0; ; i++) {
      int point = i - wishes.length;
      String wish = point < 0 ? wishes[i] : point % size + "," + point / size;
      // A stumble goes to every other point, so that it makes no five.
      if (!wish.isEmpty() && !(stumbles && point % 2 == 1) && taken.add(wish)) {
        deafUntil = System.nanoTime() + 1_000_000L * Integer.parseInt("0" + option("deaf"));
        System.out.println(option("prefix") + wish);
        return;
      }
    }
  }

  /** "best" gives the ideal INFO x, from 0 to 100, and INFO y, from 0 to 1. */
  private double distanceFromBest() {
    String[] best = option("best").split(" ");
    double x = (Double.parseDouble(option("x")) - Double.parseDouble(best[0])) / 100;
    double y = Double.parseDouble(option("y")) - Double.parseDouble(best[1]);
    return Math.min(0.8, 0.6 * Math.hypot(x, y));
  }

  private void misbehave() throws IOException, InterruptedException {
    switch (option("fault")) {
      case "crash" -> die();
      case "hang" -> Thread.sleep(Long.MAX_VALUE);
      case "occupied" -> System.out.println(taken.iterator().next());
      case "outside" -> System.out.println(size + ",0");
      case "two" -> System.out.println("10,10 11,11");
      case "flood" -> flood("MESSAGE " + "x".repeat(5000) + "\n");
      case "endless" -> flood("x".repeat(5000));
      case "hog" -> hog();
      case "child-hog" -> {
        String java = ProcessHandle.current().info().command().orElseThrow();
        String classes = System.getProperty("java.class.path");
        new ProcessBuilder(java, "-Xmx512m", "-cp", classes, getClass().getName(), "child=")
            .start()
            .getInputStream()
            .read();
      }
      default -> {}
    }
  }

  private static void die() {
    System.err.println("cannot find <b>weights.bin</b>");
    System.exit(1);
  }

  private static void flood(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    while (!System.out.checkError()) {
      System.out.write(bytes, 0, bytes.length);
    }
  }

  private void hog() {
    for (int i = 0; i < HOG_MEGABYTES; i++) {
      hoard.add(new byte[1 << 20]);
    }
  }
}
