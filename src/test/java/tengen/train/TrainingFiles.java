package tengen.train;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import tengen.train.data.GameFile;
import tengen.train.data.PlayedGame;

/** Files for the tests of training. */
public final class TrainingFiles {
  private TrainingFiles() {}

  /** Of a file that must be whole. */
  public static List<PlayedGame> games(Path file) throws IOException {
    List<PlayedGame> games = new ArrayList<>();
    GameFile.read(
        file,
        warning -> {
          throw new AssertionError(warning);
        },
        games::add);
    return games;
  }

  /**
   * A file of the directory that e904403 left after {@code generation --games 12 --nodes 100
   * --epochs 1 --pairs 2}. Its first network had one lane, so that the files pack small.
   */
  public static Path released(String name, Path directory) throws IOException {
    boolean packed = name.contains(".net");
    String resource = "released/" + name + (packed ? ".gz" : "");
    try (InputStream in = TrainingFiles.class.getResourceAsStream(resource)) {
      Files.copy(packed ? new GZIPInputStream(in) : in, directory.resolve(name));
    }
    return directory.resolve(name);
  }
}
