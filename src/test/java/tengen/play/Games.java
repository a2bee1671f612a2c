package tengen.play;

import tengen.rules.Pos;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.search.Level;

/** Games for tests. */
final class Games {
  /** Black wins with the last move. */
  static final String BLACK_WINS = "h8a1i8a3j8a5k8a7l8";

  /** Black is to move, and h8 is a double three. */
  static final String BEFORE_FOUL = "f8a1g8a3h9a5h10a7";

  /** Black is to move, and h8 is a four-three. */
  static final String BEFORE_FOUR_THREE = "e8d8f8a1g8a15h9o1h10o15";

  private Games() {}

  static Setup twoPeople(Rule rule, OpeningRule opening, boolean claimFouls) {
    return new Setup(
        new GameRules(rule, Size.square(15), opening, claimFouls),
        TimeControl.NONE,
        Level.BEGINNER,
        Player.PERSON.named("Ann"),
        Player.PERSON.named("Bo"));
  }

  static Setup twoPeople(Rule rule) {
    return twoPeople(rule, OpeningRule.FREE, false);
  }

  static Setup againstTengen() {
    return twoPeople(Rule.FREESTYLE).withPlayers(Player.PERSON, Player.TENGEN);
  }

  static Setup timed(Setup setup, String clock) {
    return new Setup(
        setup.rules(), TimeControl.parse(clock), setup.level(), setup.first(), setup.second());
  }

  static Setup sized(Setup setup, int side) {
    GameRules rules = setup.rules();
    return setup.withRules(
        new GameRules(rules.rule(), Size.square(side), rules.opening(), rules.claimFouls()));
  }

  static Match played(Setup setup, String points) {
    return play(new Match(setup), points);
  }

  static Match play(Match match, String points) {
    Pos.parse(points).forEach(point -> match.play(Step.at(point)));
    return match;
  }

  static String status(Match match) {
    return Language.EN.say(Narrator.status(match));
  }

  static String moves(Match match) {
    return Pos.format(match.state().moves());
  }
}
