package tengen.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tengen.referee.Report;

@Command(
    name = "report",
    description = "Show the results of a match, or merge its shards, and write report.html.")
final class ReportCommand implements Callable<Integer> {
  private static final String PAGE = "report.html";

  @Spec @Nullable CommandSpec spec;

  @Parameters(arity = "1..*", paramLabel = "DIR", description = "What tengen match --out wrote.")
  List<Path> directories = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "PATH",
      description =
          "The page, if it ends in .html, or else its directory (default: a single DIR itself;"
              + " for several, the current directory).")
  @Nullable Path out;

  @Mixin RowsOption rows = new RowsOption();

  @Override
  public Integer call() throws IOException {
    Path usual = directories.size() == 1 ? directories.get(0) : Path.of("");
    Path target = out == null ? usual : out;
    boolean isPage = out != null && out.toString().matches("(?is).*\\.html?");
    Path page = isPage ? target : target.resolve(PAGE);
    PrintWriter writer = Objects.requireNonNull(spec).commandLine().getOut();
    writer.println(Report.write(directories, page, rows.rows()));
    writer.println("Report: " + page);
    writer.flush();
    return 0;
  }
}
