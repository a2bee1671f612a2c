package tengen.play;

import tengen.rules.Rule;
import tengen.rules.Size;

/**
 * All that decides which steps are legal.
 *
 * @param claimFouls whether Black may play a foul, which then loses only if White claims it
 */
record GameRules(Rule rule, Size size, OpeningRule opening, boolean claimFouls) {}
