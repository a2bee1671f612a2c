package tengen.records.formats;

import tengen.game.Ending;
import tengen.records.GameRecord.Header;
import tengen.rules.Stone;

/** A game with no moves in chess's PGN, which is all that Ordo and BayesElo need. */
public final class Pgn {
  private Pgn() {}

  /** As in chess, 1-0 is a win for White. */
  public static String format(Header header, String event, String round) {
    String result =
        Ending.ofSgf(header.result())
            .map(
                end ->
                    end.winner() == null ? "1/2-1/2" : end.winner() == Stone.WHITE ? "1-0" : "0-1")
            .orElse("*");
    return tag("Event", event)
        + tag("Round", round)
        + tag("White", header.white())
        + tag("Black", header.black())
        + tag("Result", result)
        + "\n"
        + result
        + "\n\n";
  }

  private static String tag(String name, String value) {
    String text = value.isEmpty() ? "?" : value.replace("\\", "\\\\").replace("\"", "\\\"");
    return "[" + name + " \"" + text + "\"]\n";
  }
}
