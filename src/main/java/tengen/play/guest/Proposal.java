package tengen.play.guest;

import java.util.Arrays;
import java.util.Objects;
import tengen.play.text.Refusal;
import tengen.play.text.Text;

/**
 * What one player asks of the other. It lapses when the position changes.
 *
 * @param id named by the answer, so that a late one cannot consent to something else
 */
record Proposal(long id, Kind kind, Role by, boolean declined) {

  /** What needs consent. */
  enum Kind {
    UNDO,
    DRAW,
    SWAP,
    REMATCH;

    static Kind parse(String text) {
      return Arrays.stream(values())
          .filter(kind -> Text.id(kind).equals(text))
          .findFirst()
          .orElseThrow(() -> new Refusal("error.request"));
    }
  }

  Proposal {
    Objects.requireNonNull(kind, "kind");
    Objects.requireNonNull(by, "by");
  }

  Proposal turnedDown() {
    return new Proposal(id, kind, by, true);
  }
}
