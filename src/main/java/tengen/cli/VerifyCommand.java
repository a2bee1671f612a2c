package tengen.cli;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tengen.play.analysis.StudyText;
import tengen.records.text.Chars;
import tengen.records.text.Encoding;
import tengen.records.text.Input;
import tengen.records.text.Lines;
import tengen.records.text.RecordException;
import tengen.rules.Size;
import tengen.solver.Proof;
import tengen.solver.ProofChecker;
import tengen.solver.ProofText;

@Command(
    name = "verify",
    description = "Replay the proofs from 'solve --proof' against every legal defence.")
final class VerifyCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "A file of one proof or several.")
  private Path file = Path.of("");

  @Mixin private RowsOption rows = new RowsOption();

  private int count;
  private int checked;
  private int status;

  /** The file is read twice, so that damage shows before any time is spent on checking. */
  @Override
  public Integer call() throws IOException {
    Input input = Input.of(file);
    Encoding encoding = Encoding.of(input, null);
    read(input, encoding, proof -> count++);
    read(input, encoding, this::check);
    return status;
  }

  private void read(Input input, Encoding encoding, Consumer<Proof> sink) throws IOException {
    try (Reader text = encoding.reader(input)) {
      Lines lines = new Lines(new Chars(text));
      ProofText.read(
          () -> lines.next() ? new ProofText.Row(lines.number(), lines.text()) : null, sink);
    } catch (IllegalArgumentException e) {
      throw RecordException.at(file.toString(), e);
    }
  }

  private void check(Proof proof) {
    String which = count > 1 ? "proof " + ++checked + ": " : "";
    Size size = proof.position().grid().size();
    try {
      long defences = ProofChecker.check(proof);
      System.out.printf(
          "valid %s%s: %s wins against all %s defences tried%n",
          which,
          StudyText.setting(proof.position()),
          rows.rows().name(proof.start().move(), size),
          defences);
    } catch (IllegalArgumentException e) {
      String cause = rows.rows().reword(String.valueOf(e.getMessage()), size);
      System.err.println("error: " + file + ": " + which + cause);
      status = 1;
    }
  }
}
