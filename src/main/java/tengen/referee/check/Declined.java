package tengen.referee.check;

/** The brain answered ERROR or UNKNOWN, which is a fault only where the feature is required. */
final class Declined extends Exception {
  private static final long serialVersionUID = 1L;

  Declined(String line) {
    super("answered " + CheckTable.quote(line), null, false, false);
  }
}
