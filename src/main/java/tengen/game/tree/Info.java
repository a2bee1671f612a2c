package tengen.game.tree;

/** What a tree says of its game as a whole. Each is a property, as a rule of the root. */
public enum Info {
  BLACK("PB"),
  WHITE("PW"),
  /** As SGF writes it: B+ or W+ and perhaps a reason, or 0 for a draw. */
  RESULT("RE"),
  /** In the file's own words, which may name an opening rule such as Taraguchi-10. */
  RULE("RU"),
  EVENT("EV"),
  ROUND("RO"),
  DATE("DT"),
  PLACE("PC"),
  NAME("GN"),
  REMARK("GC");

  private final String id;

  Info(String id) {
    this.id = id;
  }

  /** The property's name. */
  public String id() {
    return id;
  }
}
