package tengen.train;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tengen.board.Board;
import tengen.board.ForcedMoves;
import tengen.eval.Evaluator;
import tengen.eval.Network;
import tengen.rules.Pos;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;

class TrainerTest {
  /** The value, and the first logits other than zero, as e904403 gave them for its own network. */
  private static final float RELEASED_VALUE = -0.2226017f;

  private static final float[] RELEASED_LOGITS = {
    1772, 1986, 2199, 120, 5469, 700, 2907, 720, 840, 7437, 3206, 3326, 2085, 300, 1818, 3407, 8187
  };

  /** That release rounded a second look more finely, and so could overflow. */
  private static final float ROUNDING = 16;

  @TempDir Path directory;
  private Path games;

  @BeforeEach
  void copyGames() throws IOException {
    games = TrainingFiles.released("g1.games", directory);
  }

  private Network train(Path from, int epochs, Path out) throws IOException {
    return new Trainer(List.of(games), from, epochs, 0.004, 3).run(out, line -> {});
  }

  private static List<Number> outputs(Network network) {
    Board board =
        Board.of(Position.of(Rule.RENJU, Size.square(15), Pos.parse("j10j9i10k10m9j7k8i9")));
    Evaluator evaluator = new Evaluator(board, network);
    int[] cells = new int[225];
    int[] logits = new int[225];
    evaluator.policy(cells, new ForcedMoves(board).candidates(cells, 0), logits);
    List<Number> outputs = new ArrayList<>(List.of(evaluator.value()));
    Arrays.stream(logits).filter(logit -> logit != 0).forEach(outputs::add);
    return outputs;
  }

  @Test
  void filesOfFormatOneOpenWholeAndGrowWithoutChangingTheirPlay() throws IOException {
    assertEquals(12, TrainingFiles.games(games).size());
    Path file = TrainingFiles.released("g1.net", directory);
    Network released = Network.read(file);
    List<Number> outputs = outputs(released);
    assertEquals(RELEASED_VALUE, outputs.get(0));
    for (int i = 0; i < RELEASED_LOGITS.length; i++) {
      assertEquals(RELEASED_LOGITS[i], outputs.get(1 + i).floatValue(), ROUNDING);
    }
    assertArrayEquals(Files.readAllBytes(file), released.toBytes());

    Path checkpoint = TrainingFiles.released("g1.net.checkpoint", directory);
    Network grown = train(checkpoint, 0, directory.resolve("a.net"));
    float[] rows = released.toRows();
    assertTrue(grown.toRows().length > rows.length);
    assertArrayEquals(rows, Arrays.copyOf(grown.toRows(), rows.length));
    assertEquals(outputs, outputs(Network.read(directory.resolve("a.net"))));

    Network split = train(file, 0, directory.resolve("b.net"));
    assertEquals(RELEASED_VALUE, outputs(split).get(0).floatValue(), 1e-4);
  }

  @Test
  void aCheckpointHoldsTheWholeModel() throws IOException {
    Path out = directory.resolve("a.net");
    Network trained = train(null, 1, out);
    Path checkpoint = Trainer.checkpointOf(out);
    assertArrayEquals(trained.toRows(), train(checkpoint, 0, directory.resolve("b.net")).toRows());

    byte[] bytes = Files.readAllBytes(checkpoint);
    bytes[1000]++;
    Files.write(checkpoint, bytes);
    String message = assertThrows(IOException.class, () -> train(checkpoint, 0, out)).getMessage();
    assertTrue(message.contains("damaged"), message);
  }

  private void assertRefusedAtOnce(Path out, String cause) {
    List<String> lines = new ArrayList<>();
    Trainer trainer = new Trainer(List.of(games), null, 1, 0.004, 3);
    String message =
        assertThrows(IOException.class, () -> trainer.run(out, lines::add)).getMessage();
    assertTrue(message.contains(cause), message);
    assertEquals(List.of(), lines);
  }

  @Test
  void anOutputThatWouldDestroyWorkOrCannotBeWrittenIsRefusedAtOnce() throws IOException {
    byte[] before = Files.readAllBytes(games);
    assertRefusedAtOnce(games, "holds self-play games");
    assertRefusedAtOnce(Files.copy(games, directory.resolve("other")), "holds self-play games");
    Files.copy(games, directory.resolve("x.checkpoint"));
    assertRefusedAtOnce(directory.resolve("x"), "x.checkpoint holds self-play games");
    assertRefusedAtOnce(TrainingFiles.released("g1.net.checkpoint", directory), "is a checkpoint");
    assertRefusedAtOnce(directory.resolve("none/a.net"), "its directory does not exist");
    assertRefusedAtOnce(directory, "is a directory");
    assertArrayEquals(before, Files.readAllBytes(games));
  }
}
