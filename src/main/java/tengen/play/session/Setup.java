package tengen.play.session;

import tengen.game.GameRules;
import tengen.game.Seat;
import tengen.game.TimeControl;
import tengen.game.opening.OpeningRule;
import tengen.play.text.Refusal;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.search.Level;

/**
 * What is agreed before a game.
 *
 * @param exchanged whether the players have changed seats, which tells two without names apart
 */
public record Setup(
    GameRules rules,
    TimeControl clock,
    Level level,
    Participant first,
    Participant second,
    boolean exchanged) {

  public static final Setup USUAL =
      new Setup(
          GameRules.of(Rule.FREESTYLE, Size.square(15)),
          TimeControl.NONE,
          Level.CASUAL,
          Participant.PERSON,
          Participant.TENGEN,
          false);

  public static OpeningRule parseOpening(String text) {
    return OpeningRule.find(text).orElseThrow(() -> new Refusal("error.opening", text));
  }

  public static TimeControl parseClock(String text) {
    return TimeControl.find(text).orElseThrow(() -> new Refusal("error.clock", text));
  }

  public Participant player(Seat seat) {
    return seat == Seat.FIRST ? first : second;
  }

  public boolean hasTengen() {
    return first.isTengen() || second.isTengen();
  }

  public boolean hasGuest() {
    return first.isGuest() || second.isGuest();
  }

  public boolean isPersonAgainstTengen() {
    return first.isTengen() != second.isTengen();
  }

  public Setup withRules(GameRules other) {
    return new Setup(other, clock, level, first, second, exchanged);
  }

  public Setup withClock(TimeControl other) {
    return new Setup(rules, other, level, first, second, exchanged);
  }

  public Setup withLevel(Level other) {
    return new Setup(rules, clock, other, first, second, exchanged);
  }

  public Setup withPlayers(Participant newFirst, Participant newSecond) {
    return new Setup(rules, clock, level, newFirst, newSecond, exchanged);
  }

  /** A person in this seat, and Tengen in the other. */
  public Setup withPersonIn(Seat seat) {
    Participant person = player(seat).isTengen() ? Participant.PERSON : player(seat);
    return seat == Seat.FIRST
        ? withPlayers(person, Participant.TENGEN)
        : withPlayers(Participant.TENGEN, person);
  }

  public Setup withSeatsExchanged() {
    return new Setup(rules, clock, level, second, first, !exchanged);
  }
}
