package tengen.play;

import java.util.Locale;

/**
 * A person or Tengen.
 *
 * @param name one short line with no control characters; empty for none
 */
record Player(boolean isTengen, String name) {
  static final Player PERSON = new Player(false, "");
  static final Player TENGEN = new Player(true, "");

  private static final int LONGEST_NAME = 80;

  Player {
    // A name from a file must not be able to send escape codes to a terminal.
    name = name.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ").strip();
    if (name.codePointCount(0, name.length()) > LONGEST_NAME) {
      name = name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME));
    }
    if (isTengen && name.isEmpty()) {
      name = "Tengen";
    }
  }

  static Player ofKind(String kind) {
    return switch (kind.strip().toLowerCase(Locale.ROOT)) {
      case "human" -> PERSON;
      case "tengen" -> TENGEN;
      default -> throw new Refusal("error.player", kind);
    };
  }

  String kind() {
    return isTengen ? "tengen" : "human";
  }

  Player named(String other) {
    return new Player(isTengen, other);
  }
}
