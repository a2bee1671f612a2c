package tengen.play.session;

import java.util.Locale;
import tengen.play.text.Refusal;

/**
 * Who sits in a seat.
 *
 * @param name one short line with no control characters; empty for none
 */
public record Participant(Kind kind, String name) {
  public static final Participant PERSON = new Participant(Kind.HUMAN, "");
  public static final Participant TENGEN = new Participant(Kind.TENGEN, "");

  private static final int LONGEST_NAME = 80;

  /** Where a seat's steps come from. */
  public enum Kind {
    HUMAN,
    TENGEN,
    /** A person on another machine. Only an invitation has one; a saved game has a person. */
    GUEST
  }

  public Participant {
    // A name from a file must not be able to send escape codes to a terminal.
    name = name.replaceAll("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]", " ").strip();
    if (name.codePointCount(0, name.length()) > LONGEST_NAME) {
      name = name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME));
    }
    if (kind == Kind.TENGEN && name.isEmpty()) {
      name = "Tengen";
    }
  }

  public static Participant ofKind(String kind) {
    return switch (kind.strip().toLowerCase(Locale.ROOT)) {
      case "human" -> PERSON;
      case "tengen" -> TENGEN;
      case "guest" -> new Participant(Kind.GUEST, "");
      default -> throw new Refusal("error.player", kind);
    };
  }

  public boolean isTengen() {
    return kind == Kind.TENGEN;
  }

  public boolean isGuest() {
    return kind == Kind.GUEST;
  }

  public Participant named(String other) {
    return new Participant(kind, other);
  }
}
