package tengen.play;

import java.io.IOException;
import java.io.UncheckedIOException;
import tengen.game.GameRules;
import tengen.game.Step;
import tengen.game.opening.OpeningRule;
import tengen.play.session.Imports;
import tengen.play.session.Narrator;
import tengen.play.session.Participant;
import tengen.play.session.Setup;
import tengen.play.session.Sitting;
import tengen.play.session.Wishes;
import tengen.play.text.Language;
import tengen.rules.Pos;
import tengen.rules.Rows;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.search.Level;

/** Games for tests. */
public final class Games {
  /** Black wins with the last move. */
  public static final String BLACK_WINS = "h8a1i8a3j8a5k8a7l8";

  /** Black is to move, and h8 is a double three. */
  public static final String BEFORE_FOUL = "f8a1g8a3h9a5h10a7";

  /** Black is to move, and h8 is a four-three. */
  public static final String BEFORE_FOUR_THREE = "e8d8f8a1g8a15h9o1h10o15";

  /** A record with variations, comments, a label and properties that Tengen has no use for. */
  public static final String STUDY =
      "(;GM[4]FF[4]SZ[15]RU[Soosyrv-8]PB[Kim]PW[Lea]EV[Club night]DT[2024-03-09]RE[W+R]XY[kept][too]"
          + "C[notes];B[hh];W[ig]C[indirect](;B[jf]TR[hh];W[gg]BM[1])(;B[ff]LB[ii:A]C[other];W[ii]))";

  private Games() {}

  public static Setup twoPeople(Rule rule, OpeningRule opening, boolean claimFouls) {
    return Setup.USUAL
        .withRules(new GameRules(rule, Size.square(15), opening, claimFouls))
        .withLevel(Level.BEGINNER)
        .withPlayers(Participant.PERSON.named("Ann"), Participant.PERSON.named("Bo"));
  }

  public static Setup twoPeople(Rule rule) {
    return twoPeople(rule, OpeningRule.FREE, false);
  }

  public static Setup againstTengen() {
    return twoPeople(Rule.FREESTYLE).withPlayers(Participant.PERSON, Participant.TENGEN);
  }

  public static Setup timed(Setup setup, String clock) {
    return setup.withClock(Setup.parseClock(clock));
  }

  public static Setup sized(Setup setup, int side) {
    GameRules rules = setup.rules();
    return setup.withRules(
        new GameRules(rules.rule(), Size.square(side), rules.opening(), rules.claimFouls()));
  }

  public static Sitting played(Setup setup, String points) {
    return play(new Sitting(setup), points);
  }

  public static Sitting play(Sitting sitting, String points) {
    Pos.parse(points).forEach(point -> sitting.play(Step.at(point)));
    return sitting;
  }

  public static Sitting opened(String text) {
    return opened(text, Wishes.NONE);
  }

  public static Sitting opened(String text, Wishes wishes) {
    try {
      return new Imports(wishes, Rows.TOP, null, false).paste(text).open(1).sitting();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Goes to a step of the present line. */
  public static Sitting at(Sitting sitting, int step) {
    sitting.goTo(sitting.study().line().get(step).node());
    return sitting;
  }

  public static String status(Sitting sitting) {
    return Language.EN.say(Narrator.status(sitting));
  }

  public static String moves(Sitting sitting) {
    return Pos.format(sitting.state().moves());
  }
}
