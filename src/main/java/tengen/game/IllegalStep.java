package tengen.game;

import java.text.MessageFormat;
import java.util.List;

/** Says why a game does not allow a step. */
public final class IllegalStep extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final Objection objection;
  private final transient List<Object> details;

  /** The reasons, each with its English wording, whose gaps {@link #details} fills. */
  public enum Objection {
    OVER("{0} comes after the end of the game"),
    OFF_BOARD("{0} is off the {1} board"),
    OCCUPIED("{0} is occupied"),
    NOT_CENTRE("move {0} must be at the centre, {1}"),
    OUTSIDE_SQUARE("move {0} must be within the central {1}x{1}"),
    NOT_OFFERED("{0} is not one of the moves offered"),
    OFFERED_ALREADY("{0} has been offered already"),
    MIRRORS_OFFER("{0} is the mirror image of {1}, which has been offered"),
    NUMBER_DUE("a number from 1 to {0} must be declared"),
    NO_SUCH_CHOICE("there is no such choice to make now"),
    NO_FOUL("there is no foul to claim"),
    PASS_IN_OPENING("nobody may pass until the opening is over");

    private final String wording;

    Objection(String wording) {
      this.wording = wording;
    }
  }

  IllegalStep(Objection objection, Object... details) {
    this.objection = objection;
    this.details = List.of(details);
  }

  public Objection objection() {
    return objection;
  }

  public List<Object> details() {
    return details;
  }

  @Override
  public String getMessage() {
    return MessageFormat.format(objection.wording, details.stream().map(String::valueOf).toArray());
  }
}
