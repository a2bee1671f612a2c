package tengen.play;

import org.jspecify.annotations.Nullable;
import tengen.play.session.Wishes;

/**
 * What a person asks of a game, as typed on the command line. Null leaves a setting as it is by
 * default, or in the file that is continued.
 *
 * @param black {@code human}, {@code tengen} or {@code guest}, and likewise white
 * @param clock minutes and the seconds that a turn adds, such as {@code 5+3}
 */
public record Choices(
    @Nullable String rule,
    @Nullable Integer size,
    @Nullable String opening,
    @Nullable Boolean claimFouls,
    @Nullable String clock,
    @Nullable Integer level,
    @Nullable String black,
    @Nullable String white,
    @Nullable String blackName,
    @Nullable String whiteName) {

  Wishes wishes() {
    return new Wishes(
        rule, size, opening, claimFouls, clock, level, black, white, blackName, whiteName);
  }
}
