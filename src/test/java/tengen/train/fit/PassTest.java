package tengen.train.fit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tengen.board.Board;
import tengen.eval.Evaluator;
import tengen.eval.FollowUps;
import tengen.eval.Heads;
import tengen.eval.Layout;
import tengen.eval.Network;
import tengen.train.League;
import tengen.train.Selfplay;
import tengen.train.TrainingFiles;
import tengen.train.data.PlayedGame;

class PassTest {
  @TempDir static Path directory;
  private static List<Sample> samples;

  @BeforeAll
  static void play() throws IOException {
    Path data = directory.resolve("a.games");
    new Selfplay(Network.builtIn(), League.MIX, 200, 1, 1, 1).run(data, 30, line -> {});
    Boards boards = new Boards();
    samples =
        TrainingFiles.games(data).stream()
            .flatMap(game -> Samples.of(game, boards).all().stream())
            .toList();
  }

  private static double learn(Model model, Pass pass, List<Sample> batch) {
    double loss = 0;
    for (Sample sample : batch) {
      loss += pass.forward(sample, 0, 0);
      pass.backward();
    }
    model.step(0.002f);
    return loss;
  }

  /**
   * The swings' targets and the policy's weight move with the value but pass no gradient to it.
   * These are at their limits.
   */
  private static Sample withFixedTargets(Sample sample, Pass pass, Random random) {
    pass.forward(sample, 1, 2);
    PlayedGame game = sample.game();
    short[] scores = game.scores().clone();
    scores[sample.ply()] = (short) (random.nextBoolean() ? 5000 : -5000);
    return new Sample(
        new PlayedGame(
            game.number(),
            game.rule(),
            game.side(),
            game.openingLength(),
            game.result(),
            game.moves(),
            game.best(),
            scores,
            game.branches()),
        sample.ply(),
        (float) (0.8 * Objective.expected(pass.value)));
  }

  /** By the first row of each section. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5})
  void gradientsMatchFiniteDifferences(int section) {
    int[] firstRows = {
      0,
      Layout.TRUNK_ROWS,
      Layout.FIRST_FOLLOW_UP_ROW,
      Layout.FIRST_THREAT_POLICY_ROW,
      Layout.FIRST_NEIGHBOUR_ROW,
      Layout.FIRST_UNDER_THREE_ROW,
      Layout.ROWS
    };
    Model model = new Model(1);
    Pass pass = new Pass(model);
    for (int i = 0; i < 10; i++) {
      learn(model, pass, samples.subList(20 * i, 20 * i + 20));
    }
    Random random = new Random(1);
    int checked = 0;
    int right = 0;
    for (int i = 0; i < 40 && checked < 120; i++) {
      Sample sample = withFixedTargets(samples.get(random.nextInt(samples.size())), pass, random);
      model.step(0);
      Arrays.fill(model.gradients, 0);
      pass.forward(sample, 1, 2);
      pass.backward();
      List<Integer> moved = new ArrayList<>();
      int end = Model.offset(firstRows[section + 1]);
      for (int weight = Model.offset(firstRows[section]); weight < end; weight++) {
        if (Math.abs(model.gradients[weight]) > 0.005) {
          moved.add(weight);
        }
      }
      Collections.shuffle(moved, random);
      for (int weight : moved.subList(0, Math.min(15, moved.size()))) {
        float step = 1e-3f;
        float before = model.weights[weight];
        model.weights[weight] = before + step;
        double above = pass.forward(sample, 1, 2);
        model.weights[weight] = before - step;
        double below = pass.forward(sample, 1, 2);
        model.weights[weight] = before;
        double slope = (above - below) / (2 * step);
        checked++;
        right += Math.abs(slope - model.gradients[weight]) < 0.03 * Math.abs(slope) + 0.001 ? 1 : 0;
      }
    }
    // A step may cross a clip, or the margin of the second look, where the loss jumps.
    assertTrue(checked > 60 && right > 0.93 * checked, right + " right of " + checked);
  }

  @Test
  void trainingLowersTheLossAndTheQuantisedNetworkFollowsTheFloats() {
    Model model = new Model(2);
    Pass pass = new Pass(model);
    samples.forEach(sample -> pass.forward(sample, 0, 0));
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
  void aMoveThatGainsOnTheValuePullsThePolicyHarder() {
    Model model = new Model(5);
    model.setParts(Decomposition.of(Network.builtIn()));
    Pass pass = new Pass(model);
    Sample first = samples.get(0);
    double[] rests = new double[2];
    for (int result = 0; result < 2; result++) {
      double loss = pass.forward(new Sample(first.game(), first.ply(), result), 0, 0);
      rests[result] = loss - Objective.valueLoss(pass.value, result);
    }
    double gain = 1 / (1 + Math.exp(pass.value));
    assertTrue(gain * pass.policyLoss > 0.01);
    assertEquals(12 * gain * pass.policyLoss, rests[1] - rests[0], 1e-4);
  }

  @Test
  void trainingCanGoOnFromANetworkAlone() {
    Network network = Network.builtIn();
    Model model = new Model(5);
    model.setParts(Decomposition.of(network));
    float[] rows = network.toRows();
    assertArrayEquals(rows, Arrays.copyOf(model.toNetwork("again").toRows(), rows.length), 1e-4f);
    assertFollows(new Pass(model), network, 0.08);
  }

  @Test
  void aNetworkOfFormatTwoGrowsAndLosesOnlyItsClosedThrees() {
    float[] rows = Arrays.copyOf(Network.builtIn().toRows(), Layout.rows(2) * Layout.LANES);
    for (int variant = 0; variant < Layout.VARIANTS; variant++) {
      int from = Layout.FIRST_FOLLOW_UP_ROW + FollowUps.row(variant, 2, 0, 0);
      int to = Layout.FIRST_FOLLOW_UP_ROW + FollowUps.row(variant, 3, 0, 0);
      Arrays.fill(rows, from * Layout.LANES, to * Layout.LANES, 0);
    }
    Network old = Network.quantise(rows, "format 2");
    Model model = new Model(5);
    model.setParts(Decomposition.of(old));
    Network grown = model.toNetwork("grown");
    assertEquals(Layout.ROWS * Layout.LANES, grown.toRows().length);
    Boards boards = new Boards();
    for (Sample sample : samples.subList(0, 100)) {
      Board board = boards.replay(sample.game(), sample.ply()).board();
      assertEquals(new Evaluator(board, old).value(), new Evaluator(board, grown).value(), 1e-3);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {-1000, 40, 1000})
  void aCertainValueHasAFiniteLoss(int bias) {
    float[] rows = new float[Layout.ROWS * Layout.LANES];
    for (int head = 0; head < Heads.COUNT; head++) {
      rows[(Heads.layers(head) + Layout.VALUE_LAYER + 2) * Layout.LANES] = bias;
    }
    Model model = new Model(5);
    model.setParts(Decomposition.of(Network.quantise(rows, "certain")));
    Pass pass = new Pass(model);
    Sample sample = samples.get(0);
    pass.forward(new Sample(sample.game(), sample.ply(), 0.5f), 0, 0);
    assertEquals(Math.abs(bias) / 2.0, pass.valueLoss, 0.01);
  }

  @Test
  void aDeadUnitIsRevivedWithoutChangingTheValue() {
    Model model = new Model(5);
    model.setParts(Decomposition.of(Network.builtIn()));
    float[] rows = model.toNetwork("whole").toRows();
    int unit = 3;
    for (int head = 0; head < Heads.COUNT; head++) {
      rows[(Heads.layers(head) + Layout.INPUTS) * Layout.LANES + unit] = -100;
    }
    model.setParts(Decomposition.of(Network.quantise(rows, "one dead unit")));
    Pass pass = new Pass(model);
    List<Sample> looked = samples.subList(0, 100);
    for (int i = 0; i < Layers.LEAST_EVIDENCE; i++) {
      pass.forward(samples.get(i % samples.size()), 0, 0);
    }
    double before = looked.stream().mapToDouble(sample -> pass.forward(sample, 0, 0)).sum();
    model.forgetBatch();
    assertTrue(model.layers.revive(new Random(1)) > 0);

    double after = 0;
    int active = 0;
    for (Sample sample : looked) {
      after += pass.forward(sample, 0, 0);
      active += pass.hidden[unit] > 0 ? 1 : 0;
    }
    assertEquals(before, after, 0.002 * before);
    assertTrue(active > 10 && active < 90, active + " of 100");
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
}
