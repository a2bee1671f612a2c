package tengen.play.session;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tengen.game.GameRules;
import tengen.game.tree.GameTree;
import tengen.game.tree.Info;
import tengen.play.text.Text;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.search.Level;

/**
 * What a person asks of a game, as typed on the command line or in the page's form. Null leaves a
 * setting as it is by default, or in the file that is continued.
 *
 * @param black {@code human}, {@code tengen} or {@code guest}, and likewise white
 * @param clock minutes and the seconds that a turn adds, such as {@code 5+3}
 */
public record Wishes(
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

  public static final Wishes NONE =
      new Wishes(null, null, null, null, null, null, null, null, null, null);

  /** A new game. Tengen takes White unless Black is no {@code human} or White is given a name. */
  public Setup newGame() {
    boolean whiteIsPerson =
        whiteName != null
            || (black != null && !Participant.ofKind(black).equals(Participant.PERSON));
    return over(
        Setup.USUAL.withPlayers(
            Participant.PERSON, whiteIsPerson ? Participant.PERSON : Participant.TENGEN));
  }

  /** The answers that would set up this game again. */
  public static Wishes of(Setup setup) {
    GameRules rules = setup.rules();
    return new Wishes(
        rules.rule().label(),
        rules.size().width(),
        rules.opening().label(),
        rules.claimFouls(),
        setup.clock().toString(),
        setup.level().number(),
        Text.id(setup.first().kind()),
        Text.id(setup.second().kind()),
        setup.first().name(),
        setup.second().name());
  }

  /**
   * Whether they ask to play on in a record. A level or a clock alone does so only in a bare
   * position, since it must not put Tengen in another player's seat.
   */
  boolean askToPlay(GameTree record) {
    boolean isBare =
        Stream.of(Info.BLACK, Info.WHITE, Info.RESULT).map(record::info).allMatch(String::isEmpty);
    return (isBare && (clock != null || level != null))
        || Stream.of(black, white)
            .anyMatch(kind -> kind != null && Participant.ofKind(kind).isTengen());
  }

  public Wishes withRule(@Nullable String other) {
    return new Wishes(
        other, size, opening, claimFouls, clock, level, black, white, blackName, whiteName);
  }

  Setup over(Setup base) {
    GameRules rules = base.rules();
    return new Setup(
        new GameRules(
            rule == null ? rules.rule() : Rule.parse(rule),
            size == null ? rules.size() : Size.square(size),
            opening == null ? rules.opening() : Setup.parseOpening(opening),
            claimFouls == null ? rules.claimFouls() : claimFouls),
        clock == null ? base.clock() : Setup.parseClock(clock),
        level == null ? base.level() : Level.of(level),
        player(base.first(), black, blackName),
        player(base.second(), white, whiteName),
        base.exchanged());
  }

  private static Participant player(
      Participant base, @Nullable String kind, @Nullable String name) {
    Participant asked = kind == null ? base : Participant.ofKind(kind);
    Participant player = asked.isTengen() == base.isTengen() ? asked.named(base.name()) : asked;
    return name == null ? player : player.named(name);
  }
}
