package tengen.game;

import java.util.List;
import java.util.stream.Stream;
import tengen.game.opening.Phase;
import tengen.rules.Point;
import tengen.rules.Stone;

/**
 * How far an opening rule has come, and what it has settled.
 *
 * @param phases those still to come, the present one first
 * @param black who holds the black stones
 * @param declared zero until a number is declared
 * @param stones how many stones the rule has had a say in
 */
record OpeningProgress(
    List<Phase> phases, Seat black, int declared, List<Point> offers, int stones) {

  static OpeningProgress start(List<Phase> phases) {
    return new OpeningProgress(phases, Seat.FIRST, 0, List.of(), 0);
  }

  boolean isRunning() {
    return !phases.isEmpty();
  }

  Phase phase() {
    return phases.get(0);
  }

  Seat seatOf(Stone colour) {
    return colour == Stone.BLACK ? black : black.other();
  }

  OpeningProgress next() {
    return with(phases.subList(1, phases.size()));
  }

  OpeningProgress with(List<Phase> others) {
    return new OpeningProgress(others, black, declared, offers, stones);
  }

  OpeningProgress afterTaking(Stone colour) {
    Seat holder = colour == phase().by() ? black : black.other();
    return new OpeningProgress(phases, holder, declared, offers, stones).next();
  }

  OpeningProgress afterDeclaring(int number) {
    return new OpeningProgress(phases, black, number, offers, stones).next();
  }

  OpeningProgress afterOffering(Point point) {
    List<Point> more = Stream.concat(offers.stream(), Stream.of(point)).toList();
    return new OpeningProgress(phases, black, declared, more, stones);
  }

  OpeningProgress afterStone() {
    return isRunning()
        ? new OpeningProgress(phases, black, declared, List.of(), stones + 1).next()
        : this;
  }
}
