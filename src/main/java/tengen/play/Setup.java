package tengen.play;

import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.search.Level;

/** What is agreed before a game. */
record Setup(GameRules rules, TimeControl clock, Level level, Player first, Player second) {
  static final Setup USUAL =
      new Setup(
          new GameRules(Rule.FREESTYLE, Size.square(15), OpeningRule.FREE, false),
          TimeControl.NONE,
          Level.CASUAL,
          Player.PERSON,
          Player.TENGEN);

  Player player(Seat seat) {
    return seat == Seat.FIRST ? first : second;
  }

  boolean isPersonAgainstTengen() {
    return first.isTengen() != second.isTengen();
  }

  Setup withRules(GameRules other) {
    return new Setup(other, clock, level, first, second);
  }

  Setup withPlayers(Player newFirst, Player newSecond) {
    return new Setup(rules, clock, level, newFirst, newSecond);
  }
}
