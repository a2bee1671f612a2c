package tengen.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tengen.play.Choices;
import tengen.play.Play;
import tengen.play.guest.Reach;
import tengen.rules.Rows;
import tengen.rules.Rule;

@Command(
    name = "play",
    sortOptions = false,
    description =
        "Play against Tengen or a friend, or study a game, in the browser or in the terminal.")
final class PlayCommand implements Callable<Integer> {

  @Parameters(arity = "0..1", paramLabel = "FILE|POS", description = RecordOptions.SOURCE_HELP)
  private @Nullable String source;

  @Mixin private final RecordOptions record = new RecordOptions();

  @Option(names = "--puzzle", description = "Attack in its position while Tengen defends.")
  private boolean puzzle;

  @Option(
      names = "--rows",
      paramLabel = "bottom|top",
      description = "The edge where row 1 lies (default: top, but bottom on the page).")
  private @Nullable Rows rows;

  @Mixin private final NetworkOption network = new NetworkOption();

  @Option(names = "--terminal", description = "Play in this console.")
  private boolean terminal;

  @Option(
      names = "--rule",
      paramLabel = "RULE",
      description = "freestyle (default), standard, renju, caro or caro5.")
  private @Nullable Rule rule;

  @Option(names = "--size", paramLabel = "N", description = "The board, 5 to 32 (default: 15).")
  private @Nullable Integer size;

  @Option(
      names = "--black",
      paramLabel = "human|tengen|guest",
      description = "Who plays Black (default: human). A guest is a friend on another machine.")
  private @Nullable String black;

  @Option(
      names = "--white",
      paramLabel = "human|tengen|guest",
      description =
          "Who plays White (default: tengen, unless Black is no human or White is named).")
  private @Nullable String white;

  @Option(names = "--black-name", paramLabel = "NAME", description = "Black's name.")
  private @Nullable String blackName;

  @Option(names = "--white-name", paramLabel = "NAME", description = "White's name.")
  private @Nullable String whiteName;

  @Option(
      names = "--level",
      paramLabel = "N",
      description = "From 1, a beginner, to 5, full strength (default: 2).")
  private @Nullable Integer level;

  @Option(
      names = "--clock",
      paramLabel = "TIME",
      description = "Minutes each and seconds added per turn, as in 5+3 or 90s (default: none).")
  private @Nullable String clock;

  @Option(
      names = "--opening",
      paramLabel = "RULE",
      description = "free (default), centre, rif, swap2, yamaguchi, soosyrv8 or taraguchi10.")
  private @Nullable String opening;

  @Option(
      names = "--claim-fouls",
      description = "Renju: Black may play a foul, which loses only if White claims it.")
  private boolean claimFouls;

  @Option(
      names = "--language",
      paramLabel = "en|zh",
      description = "English or Chinese (default: the locale's).")
  private @Nullable String language;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Makes levels 1 to 4 repeat their play (default: random).")
  private @Nullable Long seed;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The board's port; 0 for any (default: 8155 if it is free).")
  private @Nullable Integer port;

  @Option(names = "--no-browser", description = "Only print the board's address.")
  private boolean noBrowser;

  @Option(
      names = "--listen",
      paramLabel = "ADDRESS[:PORT]",
      description = "This machine's address for a guest's link (port: 8156 if it is free).")
  private @Nullable String listen;

  @Option(
      names = "--public-url",
      paramLabel = "URL",
      description = "How a guest's link begins, behind a TLS proxy or a tunnel.")
  private @Nullable String publicUrl;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Choices choices =
        new Choices(
            rule == null ? null : rule.label(),
            size,
            opening,
            claimFouls ? true : null,
            clock,
            level,
            black,
            white,
            blackName,
            whiteName);
    Play play =
        new Play(
            new Play.Launch(
                source,
                record.selection(),
                puzzle,
                record.readOptions().encoding(),
                rows,
                network.chosen()),
            choices,
            language,
            seed == null ? ThreadLocalRandom.current().nextLong() : seed);
    if (terminal) {
      play.inTerminal();
    } else {
      play.inBrowser(port, !noBrowser, new Reach(listen, publicUrl));
    }
    return 0;
  }
}
