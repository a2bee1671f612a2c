package tengen.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tengen.referee.results.RatingList;

@Command(name = "ratings", description = "Fit one list of Elo ratings to the games of any runs.")
final class RatingsCommand implements Callable<Integer> {
  @Spec @Nullable CommandSpec spec;

  @Parameters(arity = "1..*", paramLabel = "DIR", description = "What tengen match --out wrote.")
  List<Path> directories = new ArrayList<>();

  @Option(
      names = "--anchor",
      paramLabel = "NAME=ELO",
      description = "Give this engine this rating (default: the ratings average 0).")
  @Nullable String anchor;

  @Option(names = "--json", description = "Print JSON.")
  boolean json;

  @Override
  public Integer call() throws IOException {
    RatingList ratings = new RatingList(directories, anchor);
    PrintWriter out =
        json
            ? new PrintWriter(System.out, false, StandardCharsets.UTF_8)
            : Objects.requireNonNull(spec).commandLine().getOut();
    out.println(json ? ratings.json().strip() : ratings.text());
    if (out.checkError()) {
      throw new IOException("cannot write to standard output");
    }
    return 0;
  }
}
