package tengen.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tengen.game.tree.Info;
import tengen.records.GameRecord;
import tengen.records.Summary;
import tengen.records.source.Entry;
import tengen.records.source.GameSource;
import tengen.records.source.Selection;

@Command(name = "show", description = "Draw a game or position, with the judge's verdict.")
final class ShowCommand implements Callable<Integer> {

  @Parameters(paramLabel = "FILE|POS", description = RecordOptions.SOURCE_HELP)
  private String source = "";

  @Mixin private SourceOptions options = new SourceOptions();

  @Option(names = "--move", paramLabel = "N", description = "Stop after this many moves.")
  private @Nullable Integer move;

  @Option(names = "--numbers", description = "Number the stones in the order of play.")
  private boolean numbers;

  @Option(
      names = "--list",
      description = "List the games instead: number, players, result, date, event and name.")
  private boolean list;

  @Override
  public Integer call() throws IOException {
    GameSource games = options.open(source);
    Selection selection = options.selection();
    if (list) {
      games.notes().forEach(note -> System.err.println("note: " + note));
      games.forEach(selection, ShowCommand::list);
    } else {
      show(games.pick(selection), selection.player() != null);
    }
    System.out.flush();
    return 0;
  }

  private void show(GameSource.Pick pick, boolean byPlayer) {
    GameRecord whole = pick.entry().record();
    GameRecord record = move == null ? whole : whole.afterPlies(move);
    String which = "Game " + pick.index() + " of " + pick.count();
    if (byPlayer) {
      System.out.println(
          which + " with that player, number " + pick.entry().number() + " in the file");
    } else if (pick.count() > 1) {
      System.out.println(which + " (--game picks another)");
    }
    System.out.print(Summary.of(record, numbers, options.rows()));
  }

  private static void list(Entry entry) {
    System.out.println(
        Stream.of(Info.BLACK, Info.WHITE, Info.RESULT, Info.DATE, Info.EVENT, Info.NAME)
            .map(entry::info)
            .collect(Collectors.joining("\t", entry.number() + "\t", "")));
  }
}
