package tengen.referee.check;

/** What a check found. */
record Finding(Status status, String detail) {

  enum Status {
    PASS,
    /** Allowed by the protocol, but trouble under some manager. */
    WARN,
    FAIL,
    /** An optional feature that the brain declined, or a check that could not be made. */
    SKIP
  }

  static Finding pass(String detail) {
    return new Finding(Status.PASS, detail);
  }

  static Finding warn(String detail) {
    return new Finding(Status.WARN, detail);
  }

  static Finding fail(String detail) {
    return new Finding(Status.FAIL, detail);
  }

  static Finding skip(String detail) {
    return new Finding(Status.SKIP, detail);
  }
}
