package tengen.rules;

import java.util.Optional;

/** What counts as a win, with the code that the Gomocup protocol gives it. */
public enum Rule {
  /** Five or more in a row. */
  FREESTYLE(0, "freestyle"),
  /** Exactly five; an overline is legal and does nothing. */
  STANDARD(1, "standard"),
  /** Black needs exactly five and has fouls; White wins with five or more. */
  RENJU(4, "renju"),
  /** Five unless enemy stones close both ends; six or more always wins. */
  CARO(8, "caro"),
  /** Exactly five, unless enemy stones close both ends. */
  CARO5(9, "caro5");

  /** The bit of a protocol rule code that marks a continuous game. */
  public static final int CONTINUOUS_BIT = 2;

  private final int code;
  private final String label;

  Rule(int code, String label) {
    this.code = code;
    this.label = label;
  }

  public int code() {
    return code;
  }

  /** The lower-case name that commands and files use. */
  public String label() {
    return label;
  }

  /** Whether enemy stones at both ends spoil a five. */
  public boolean isCaro() {
    return this == CARO || this == CARO5;
  }

  /** The rule with exactly this protocol code; clear {@link #CONTINUOUS_BIT} first. */
  public static Optional<Rule> ofCode(int code) {
    for (Rule rule : values()) {
      if (rule.code == code) {
        return Optional.of(rule);
      }
    }
    return Optional.empty();
  }

  /** The rule with this name, in any letter case. */
  public static Rule parse(String text) {
    for (Rule rule : values()) {
      if (rule.label.equalsIgnoreCase(text.strip())) {
        return rule;
      }
    }
    throw new IllegalArgumentException(
        "unknown rule '" + text + "': use freestyle, standard, renju, caro or caro5");
  }
}
