package tengen.referee;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;

/**
 * A brain with a known optimum. It races for a five in a row of its own, and stumbles more often
 * the further its options are from their best: INFO x, from 0 to 100, and INFO y, from 0 to 1.
 */
final class TunableBrain {
  static final int BEST_X = 70;
  static final double BEST_Y = 0.25;

  private static final int SIDE = 15;

  private final Set<String> taken = new HashSet<>();
  private final Random random = new Random(1);
  private double x;
  private double y;

  private TunableBrain() {}

  static String command() {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes = Path.of("target", "test-classes").toAbsolutePath().toString();
    return String.format(
        "\"%s\" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -cp \"%s\" %s",
        java, classes, TunableBrain.class.getName());
  }

  public static void main(String[] args) throws IOException {
    TunableBrain brain = new TunableBrain();
    BufferedReader in =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line = in.readLine(); line != null && !line.equals("END"); line = in.readLine()) {
      brain.obey(line.split(" "));
    }
  }

  private void obey(String[] words) {
    switch (words[0]) {
      case "ABOUT" -> System.out.println("name=\"Tunable\"");
      case "START" -> {
        taken.clear();
        System.out.println("OK");
      }
      case "INFO" -> set(words[1], words[2]);
      case "BOARD" -> taken.clear();
      case "TURN" -> {
        taken.add(words[1]);
        move();
      }
      case "BEGIN", "DONE" -> move();
      default -> taken.add(words[0].substring(0, words[0].lastIndexOf(',')));
    }
  }

  private void set(String key, String value) {
    switch (key) {
      case "x" -> x = Double.parseDouble(value);
      case "y" -> y = Double.parseDouble(value);
      case "unheard_of" -> System.out.println("ERROR no such option: " + key);
      default -> {
        return;
      }
    }
    random.setSeed(random.nextLong() + value.hashCode());
  }

  /** A stumble goes to every other point from the top, so that it makes no five soon. */
  private void move() {
    double distance = Math.hypot((x - BEST_X) / 100, y - BEST_Y);
    boolean stumbles = random.nextDouble() < Math.min(0.8, 0.6 * distance);
    int point = stumbles ? 0 : SIDE * (taken.size() % 2 == 0 ? 12 : 14);
    while (!taken.add(point % SIDE + "," + point / SIDE)) {
      point += stumbles ? 2 : 1;
    }
    System.out.println(point % SIDE + "," + point / SIDE);
  }
}
