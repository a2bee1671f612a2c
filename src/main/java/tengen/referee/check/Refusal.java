package tengen.referee.check;

/** The brain answered ERROR or UNKNOWN, which is a fault only where the feature is required. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1L;

  Refusal(String line) {
    super("answered " + Table.quote(line), null, false, false);
  }
}
