package tengen.train.curve;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import tengen.records.TextFiles;

/**
 * What one generation's network scored, as its JSON file holds it.
 *
 * @param positions played in this generation and all before it
 * @param opponent the file name of the network that it played
 * @param score its share of the points
 * @param heldOut null if too few games were held out, or if the run was stopped after training
 * @param kept whether it became the best network
 */
public record Measurement(
    int version,
    int generation,
    long positions,
    String opponent,
    int games,
    double score,
    Rating elo,
    @Nullable HeldOut heldOut,
    boolean kept) {
  public static final int VERSION = 1;

  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);

  /**
   * Losses on games that were not trained on.
   *
   * @param value cross-entropy, less the targets' own entropy
   * @param bestMove the share of positions in which the likeliest move was the search's
   */
  public record HeldOut(double value, double policy, double bestMove) {}

  public static Measurement read(Path file) throws IOException {
    try {
      JsonNode tree = JSON.readTree(TextFiles.read(file));
      int version = tree.path("version").asInt();
      if (version > VERSION) {
        throw new IOException(
            file + " has measurement format " + version + "; this Tengen reads format " + VERSION);
      }
      if (version != VERSION || !tree.hasNonNull("opponent") || !tree.hasNonNull("elo")) {
        throw new IOException(file + " is not the measurement of a generation");
      }
      return JSON.treeToValue(tree, Measurement.class);
    } catch (JacksonException e) {
      throw new IOException(file + " is damaged: " + e.getOriginalMessage(), e);
    }
  }

  public void write(Path file) throws IOException {
    TextFiles.write(file, JSON.writeValueAsString(this) + "\n");
  }
}
