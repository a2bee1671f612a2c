package tengen.referee;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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
    brain.log("launched " + ProcessHandle.current().pid());
    BufferedReader in =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line = in.readLine(); line != null && !line.equals("END"); line = in.readLine()) {
      brain.log(line);
      brain.obey(line.split(" ", 2));
    }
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
        if (words[1].startsWith("max_memory")) {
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
    List<String> wishes = new ArrayList<>(Arrays.asList(option("moves").split(" ")));
    wishes.remove("");
    for (int i = 0; i < size * size; i++) {
      wishes.add(i % size + "," + i / size);
    }
    for (String wish : wishes) {
      if (taken.add(wish)) {
        System.out.println(option("prefix") + wish);
        return;
      }
    }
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
