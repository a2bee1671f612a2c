package tengen.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tengen.records.GameRecord;
import tengen.records.Records;
import tengen.records.Summary;
import tengen.rules.Rule;
import tengen.rules.Size;

@Command(name = "show", description = "Draw a game or position, with the judge's verdict.")
final class ShowCommand implements Callable<Integer> {

  @Parameters(
      paramLabel = "FILE|POS",
      description = "A pos, psq or SGF file, or moves such as h8i9.")
  private String source = "";

  @Option(
      names = "--rule",
      paramLabel = "RULE",
      description =
          "freestyle, standard, renju, caro or caro5 (default: the file's, else freestyle).")
  private @Nullable Rule rule;

  @Option(
      names = "--size",
      paramLabel = "N",
      description = "The board of a record that states none (default: 15, or 20 if needed).")
  private @Nullable Integer size;

  @Option(
      names = "--game",
      paramLabel = "N",
      description = "Which game of a file with several (default: 1).")
  private int game = 1;

  @Option(names = "--move", paramLabel = "N", description = "Stop after this many moves.")
  private @Nullable Integer move;

  @Option(names = "--numbers", description = "Number the stones in the order of play.")
  private boolean numbers;

  @Override
  public Integer call() throws IOException {
    List<GameRecord> games = Records.resolveAll(source, size == null ? null : Size.square(size));
    GameRecord record = Records.game(games, game);
    if (rule != null) {
      record = record.withRule(rule);
    }
    if (move != null) {
      record = record.after(move);
    }
    if (games.size() > 1) {
      System.out.println("Game " + game + " of " + games.size() + " (--game picks another)");
    }
    System.out.print(Summary.of(record, numbers));
    System.out.flush();
    return 0;
  }
}
