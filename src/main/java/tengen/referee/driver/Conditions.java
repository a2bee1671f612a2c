package tengen.referee.driver;

import tengen.game.GameRules;

/**
 * What holds for every brain of a run.
 *
 * @param toleranceMillis by how much a clock may be passed; on the match time, once a game
 * @param startMillis from launch to OK
 * @param suspend whether a brain is stopped between its moves
 * @param keepSearch whether depth, nodes and line are read from its messages
 */
public record Conditions(
    GameRules rules, int toleranceMillis, int startMillis, boolean suspend, boolean keepSearch) {}
