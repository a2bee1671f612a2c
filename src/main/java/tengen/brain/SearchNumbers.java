package tengen.brain;

import java.util.List;
import tengen.search.Engine;
import tengen.search.Tunable;

/** The search's numbers as INFO keys, for a tuner. Loaded only once a key might be one of them. */
final class SearchNumbers {
  private static final List<Tunable> ALL = Engine.parameters();

  private SearchNumbers() {}

  static boolean includes(String key) {
    for (Tunable tunable : ALL) {
      if (tunable.name().equals(key)) {
        return true;
      }
    }
    return false;
  }

  /** The value, unless an engine would refuse it: the brain's own may be busy loading. */
  static long checked(String key, long value) {
    if (!new Engine(0).setParameter(key, value)) {
      throw new IllegalArgumentException("there is no such option");
    }
    return value;
  }
}
