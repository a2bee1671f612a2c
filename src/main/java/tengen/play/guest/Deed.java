package tengen.play.guest;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Something that a player's page does.
 *
 * @param position the one that the page showed
 * @param text a step, a name or the kind of a proposal, as the action needs
 * @param proposal the one that is answered
 */
record Deed(
    @Nullable String action,
    long position,
    @Nullable String text,
    long proposal,
    @Nullable Integer node) {

  String words() {
    return Objects.requireNonNullElse(text, "");
  }
}
