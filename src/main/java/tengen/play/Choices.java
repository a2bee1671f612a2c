package tengen.play;

import org.jspecify.annotations.Nullable;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.search.Level;

/**
 * What a person asks of a game, as typed on the command line or in the page's form. Null leaves a
 * setting as it is by default, or in the file that is continued.
 *
 * @param black {@code human} or {@code tengen}, and likewise white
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

  static final Choices NONE =
      new Choices(null, null, null, null, null, null, null, null, null, null);

  /** A new game. Tengen takes White unless it has Black or White is given a name. */
  Setup newGame() {
    boolean whiteIsPerson = whiteName != null || (black != null && Player.ofKind(black).isTengen());
    return over(
        Setup.USUAL.withPlayers(Player.PERSON, whiteIsPerson ? Player.PERSON : Player.TENGEN));
  }

  Setup over(Setup base) {
    GameRules rules = base.rules();
    return new Setup(
        new GameRules(
            rule == null ? rules.rule() : Rule.parse(rule),
            size == null ? rules.size() : Size.square(size),
            opening == null ? rules.opening() : OpeningRule.parse(opening),
            claimFouls == null ? rules.claimFouls() : claimFouls),
        clock == null ? base.clock() : TimeControl.parse(clock),
        level == null ? base.level() : Level.of(level),
        player(base.first(), black, blackName),
        player(base.second(), white, whiteName));
  }

  private static Player player(Player base, @Nullable String kind, @Nullable String name) {
    Player asked = kind == null ? base : Player.ofKind(kind);
    Player player = asked.isTengen() == base.isTengen() ? base : asked;
    return name == null ? player : player.named(name);
  }
}
