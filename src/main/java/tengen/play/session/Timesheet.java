package tengen.play.session;

import java.time.Duration;
import java.util.List;
import tengen.game.Clock;
import tengen.game.Clocks;
import tengen.game.TimeControl;
import tengen.game.tree.Node;
import tengen.play.text.Refusal;
import tengen.rules.Stone;

/** The clocks at each node, kept as SGF's BL and WL so that they are saved with the tree. */
final class Timesheet {
  private Timesheet() {}

  /** The last times on a path from the root. */
  static Clocks read(TimeControl control, List<Stop> path) {
    Clocks clocks = Clocks.start(control);
    for (Stop stop : control.isOn() ? path : List.<Stop>of()) {
      for (Stone colour : Stone.values()) {
        String value = stop.node().property(id(colour)).orElse("").strip();
        if (value.matches("\\d{1,9}(\\.\\d+)?")) {
          Duration left = Duration.ofMillis(Math.round(Double.parseDouble(value) * 1000));
          clocks = clocks.with(stop.state().seatOf(colour), new Clock(control, left));
        }
      }
    }
    return clocks;
  }

  static void write(Stop stop, Clocks clocks) {
    for (Stone colour : Stone.values()) {
      Clock clock = clocks.of(stop.state().seatOf(colour));
      if (clock.control().isOn()) {
        stop.node().setProperty(id(colour), TimeControl.seconds(clock.millis()));
      }
    }
  }

  /** Refuses a time that is no number, which would otherwise give a player time that is spent. */
  static void check(Node node) {
    for (Stone colour : Stone.values()) {
      node.property(id(colour))
          .filter(value -> !value.strip().matches("\\d{1,12}(\\.\\d+)?"))
          .ifPresent(
              value -> {
                throw new Refusal("error.property", id(colour), value);
              });
    }
  }

  static void erase(Node node) {
    node.setProperty(id(Stone.BLACK), List.of()).setProperty(id(Stone.WHITE), List.of());
  }

  static void exchange(Node node) {
    List<String> black = node.properties().getOrDefault(id(Stone.BLACK), List.of());
    List<String> white = node.properties().getOrDefault(id(Stone.WHITE), List.of());
    node.setProperty(id(Stone.BLACK), white).setProperty(id(Stone.WHITE), black);
  }

  private static String id(Stone colour) {
    return colour == Stone.BLACK ? "BL" : "WL";
  }
}
