package tengen.search;

/**
 * A number of the search that a tuner may set.
 *
 * @param standard what it is when nobody sets it
 */
public record Tunable(String name, int standard, int least, int most) {}
