package tengen.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tengen.play.analysis.StudyText;
import tengen.records.TextFiles;
import tengen.solver.Proof;
import tengen.solver.ProofChecker;
import tengen.solver.ProofText;

@Command(
    name = "verify",
    description = "Replay the proofs from 'solve --proof' against every legal defence.")
final class VerifyCommand implements Callable<Integer> {
  /** Proofs can outgrow what {@link TextFiles} reads; solve writes them in plain ASCII. */
  private static final long LARGE_BYTES = 16L << 20;

  /** Reading takes several times a file's size. */
  private static final int HEAP_SHARE = 16;

  @Parameters(paramLabel = "FILE", description = "A file of one proof or several.")
  private Path file = Path.of("");

  @Override
  public Integer call() throws IOException {
    List<Proof> proofs;
    try {
      proofs = ProofText.parse(read());
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(file + ": " + e.getMessage(), e);
    }
    int status = 0;
    for (int i = 0; i < proofs.size(); i++) {
      String which = proofs.size() > 1 ? "proof " + (i + 1) + ": " : "";
      Proof proof = proofs.get(i);
      try {
        long defences = ProofChecker.check(proof);
        System.out.printf(
            "valid %s%s: %s wins against all %s defences tried%n",
            which, StudyText.setting(proof.position()), proof.start().move(), defences);
      } catch (IllegalArgumentException e) {
        System.err.println("error: " + file + ": " + which + e.getMessage());
        status = 1;
      }
    }
    return status;
  }

  private String read() throws IOException {
    long bytes = Files.isRegularFile(file) ? Files.size(file) : 0;
    if (bytes <= LARGE_BYTES) {
      return TextFiles.read(file);
    }
    if (bytes > Runtime.getRuntime().maxMemory() / HEAP_SHARE) {
      throw new IOException(file + " is too large for this Java's memory");
    }
    return Files.readString(file, ISO_8859_1);
  }
}
