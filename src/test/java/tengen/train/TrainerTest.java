package tengen.train;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tengen.board.Board;
import tengen.eval.Evaluator;
import tengen.eval.Network;

class TrainerTest {
  @TempDir static Path directory;
  private static Path data;
  private static List<Sample> samples;

  @BeforeAll
  static void play() throws IOException {
    data = directory.resolve("a.games");
    new Selfplay(Network.builtIn(), League.MIX, 200, 1, 1, 1).run(data, 30, line -> {});
    samples = Samples.of(GameFile.read(data)).training();
  }

  private static double learn(Model model, Pass pass, List<Sample> batch) {
    double loss = 0;
    for (Sample sample : batch) {
      loss += pass.forward(sample, 0, 0);
      pass.backward();
    }
    model.step(0.004f);
    return loss;
  }

  @Test
  void gradientsMatchFiniteDifferences() {
    Model model = new Model(1);
    Pass pass = new Pass(model);
    learn(model, pass, samples.subList(0, 50));
    Random random = new Random(1);
    int trunkLength = Factors.headRow(0) * 32;
    double error = 0;
    double size = 0;
    for (int i = 0; i < 12; i++) {
      Sample sample = samples.get(random.nextInt(samples.size()));
      model.step(0);
      Arrays.fill(model.gradients, 0);
      pass.forward(sample, 1, 2);
      pass.backward();
      List<Integer> moved = new ArrayList<>();
      for (int weight = 0; weight < model.gradients.length; weight++) {
        if (Math.abs(model.gradients[weight]) > 0.01 && weight < trunkLength == (i % 2 == 0)) {
          moved.add(weight);
        }
      }
      Collections.shuffle(moved, random);
      for (int weight : moved.subList(0, 20)) {
        float step = 1e-3f;
        float before = model.weights[weight];
        model.weights[weight] = before + step;
        double above = pass.forward(sample, 1, 2);
        model.weights[weight] = before - step;
        double below = pass.forward(sample, 1, 2);
        model.weights[weight] = before;
        error += Math.abs((above - below) / (2 * step) - model.gradients[weight]);
        size += Math.abs(model.gradients[weight]);
      }
    }
    assertTrue(error < 0.03 * size, "error " + error + " in " + size);
  }

  @Test
  void trainingLowersTheLossAndTheQuantisedNetworkFollowsTheFloats() {
    Model model = new Model(2);
    Pass pass = new Pass(model);
    List<Sample> batch = samples.subList(0, 200);
    double first = learn(model, pass, batch);
    double last = first;
    for (int i = 0; i < 15; i++) {
      last = learn(model, pass, batch);
    }
    assertTrue(last < 0.9 * first, first + " to " + last);

    assertFollows(pass, model.toNetwork("test"), 0.25);
  }

  @Test
  void trainingCanGoOnFromANetworkAlone() {
    Network network = Network.builtIn();
    Model model = new Model(5);
    model.setParts(Decomposition.of(network));
    assertArrayEquals(network.toRows(), model.toNetwork("again").toRows(), 1e-4f);
    assertFollows(new Pass(model), network, 0.08);
  }

  private static void assertFollows(Pass pass, Network network, double meanError) {
    Boards boards = new Boards();
    Map<Board, Evaluator> evaluators = new HashMap<>();
    int[] logits = new int[1024];
    DoubleSummaryStatistics errors = new DoubleSummaryStatistics();
    for (int i = 0; i < samples.size(); i += 7) {
      Sample sample = samples.get(i);
      pass.forward(sample, 0, 0);
      Board board = boards.replay(sample.game(), sample.ply()).board();
      Evaluator evaluator = evaluators.computeIfAbsent(board, key -> new Evaluator(key, network));
      assertEquals(pass.value, evaluator.value(), 0.2);
      evaluator.policy(pass.moves, pass.moveCount, logits);
      for (int move = 0; move < pass.moveCount; move++) {
        float logit = logits[move] / (float) Evaluator.POLICY_SCALE;
        // Rounding may decide whether a move right at the margin gets its second look.
        if (Math.abs(pass.secondLook.leads[move]) > 0.5) {
          errors.accept(Math.abs(pass.logits[move] - logit));
        }
      }
    }
    assertTrue(errors.getCount() > 1000, errors.toString());
    assertTrue(errors.getAverage() < meanError && errors.getMax() < 1.5, errors.toString());
  }

  @Test
  void aCheckpointHoldsTheWholeModel() throws IOException {
    Path out = directory.resolve("a.net");
    new Trainer(List.of(data), null, 1, 0.004, 3).run(out, line -> {});
    Model model = new Model(4);
    Path checkpoint = Trainer.checkpointOf(out);
    Checkpoint.readInto(model, checkpoint);
    assertArrayEquals(
        Files.readAllBytes(out), model.toNetwork(Network.read(out).origin()).toBytes());

    byte[] bytes = Files.readAllBytes(checkpoint);
    bytes[1000]++;
    Files.write(checkpoint, bytes);
    String message =
        assertThrows(IOException.class, () -> Checkpoint.readInto(model, checkpoint)).getMessage();
    assertTrue(message.contains("damaged"), message);
  }

  @Test
  void aGenerationKeepsTheStrongerNetwork() throws IOException {
    Path run = directory.resolve("run");
    Generations ruinous = new Generations(run, 5, 200, 2, 20, 1, 12, 1);
    assertFalse(ruinous.next(Network.builtIn(), line -> {}));
    assertArrayEquals(Network.builtIn().toBytes(), Files.readAllBytes(run.resolve("best.net")));
    assertTrue(Files.readString(run.resolve("g1.result")).contains("best.net stays"));

    // The next generation goes on from a checkpoint, here of a far better network than the best.
    Model model = new Model(1);
    Files.write(run.resolve("best.net"), model.toNetwork("untrained").toBytes());
    model.setParts(Decomposition.of(Network.builtIn()));
    Files.write(run.resolve("g1.net.checkpoint"), Checkpoint.toBytes(model));
    assertTrue(new Generations(run, 5, 200, 2, 1, 0.004, 6, 1).next(Network.builtIn(), line -> {}));
    assertEquals(-1, Files.mismatch(run.resolve("g2.net"), run.resolve("best.net")));
  }
}
