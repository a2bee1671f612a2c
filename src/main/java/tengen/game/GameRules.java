package tengen.game;

import tengen.game.opening.OpeningRule;
import tengen.rules.Rule;
import tengen.rules.Size;

/**
 * All that decides which steps are legal.
 *
 * @param claimFouls whether a foul loses only if White claims it, and not at once
 */
public record GameRules(Rule rule, Size size, OpeningRule opening, boolean claimFouls) {

  /** No opening rule, and a foul loses at once. */
  public static GameRules of(Rule rule, Size size) {
    return new GameRules(rule, size, OpeningRule.FREE, false);
  }

  public GameRules withRule(Rule other) {
    return new GameRules(other, size, opening, claimFouls);
  }

  public GameRules withOpening(OpeningRule other) {
    return new GameRules(rule, size, other, claimFouls);
  }

  public GameRules withClaimFouls(boolean claimed) {
    return new GameRules(rule, size, opening, claimed);
  }
}
