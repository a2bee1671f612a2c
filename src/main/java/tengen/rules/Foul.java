package tengen.rules;

/** Why a point is forbidden to Black in renju. */
public enum Foul {
  OVERLINE("overline"),
  DOUBLE_FOUR("double four"),
  DOUBLE_THREE("double three");

  private final String label;

  Foul(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }
}
