package tengen.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Lets a subclass declare each of its numbers once, with its name, standard value and range. */
abstract class Tuning {
  private final List<Tunable> declared = new ArrayList<>();
  private final Map<String, Integer> chosen;

  Tuning(Map<String, Integer> chosen) {
    this.chosen = chosen;
  }

  /** Declares a number, and returns its value. */
  final int number(String name, int standard, int least, int most) {
    declared.add(new Tunable(name, standard, least, most));
    return chosen.getOrDefault(name, standard);
  }

  final List<Tunable> declared() {
    return List.copyOf(declared);
  }
}
