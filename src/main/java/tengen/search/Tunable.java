package tengen.search;

/**
 * A number of the search that a tuner may set.
 *
 * @param standard what it is when nobody sets it
 */
public record Tunable(String name, int standard, int least, int most) {
  /** How far a tuner's trial should move it: about a third of itself, as its range allows. */
  public int step() {
    int range = most - least;
    return Math.max(2, Math.min(range / 8, Math.max(range / 32, Math.abs(standard) / 3)));
  }
}
