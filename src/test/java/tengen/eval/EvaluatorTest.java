package tengen.eval;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tengen.board.Board;
import tengen.board.ForcedMoves;
import tengen.board.RandomPositions;
import tengen.rules.Pos;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;

class EvaluatorTest {
  private static List<Number> outputs(Board board, Evaluator evaluator) {
    int[] cells = new int[board.geometry().size().area()];
    int[] logits = new int[cells.length];
    int count = new ForcedMoves(board).candidates(cells, 0);
    List<Number> outputs = new ArrayList<>(List.of(evaluator.value()));
    evaluator.policy(cells, count, logits);
    for (int i = 0; i < count; i++) {
      outputs.add(logits[i]);
    }
    return outputs;
  }

  private static List<Number> afresh(Position position, Kernels kernels) {
    Board board = Board.of(position);
    Evaluator evaluator = new Evaluator(board, Network.builtIn());
    evaluator.use(kernels);
    return outputs(board, evaluator);
  }

  /** Long enough to overflow the stack of frames, and with moves that are never evaluated. */
  @ParameterizedTest
  @EnumSource(Rule.class)
  void updatesMatchARefresh(Rule rule) {
    Random random = new Random(rule.code());
    Size size = new Size(15 + random.nextInt(18), 15 + random.nextInt(18));
    List<Position> line = new ArrayList<>(List.of(RandomPositions.dense(random, rule, size, 0.01)));
    Board board = Board.of(line.get(0));
    Evaluator evaluator = new Evaluator(board, Network.builtIn());
    for (int step = 0; step < 300; step++) {
      int cell = random.nextInt(size.area());
      if (board.isEmpty(cell) && random.nextInt(6) > 0) {
        line.add(line.get(board.ply()).after(board.geometry().point(cell)));
        board.play(cell);
      } else if (board.ply() > 0) {
        line.remove(board.ply());
        board.undo();
      }
      if (random.nextInt(4) > 0) {
        assertEquals(
            afresh(line.get(board.ply()), KernelChoice.scalar()), outputs(board, evaluator));
      }
    }
  }

  /** The long way stops at the parent, and so takes a stone off and puts it back. */
  @Test
  void aLongCatchUpLeavesTheBoardAsItWasEvenAfterAPass() {
    Position root = Position.of(Rule.RENJU, Size.square(15), Pos.parse("h8h9"));
    Board board = Board.of(root);
    Evaluator evaluator = new Evaluator(board, Network.builtIn());
    evaluator.value();
    Pos.parse("i9g7i8j8i7i6g9").forEach(point -> board.play(board.geometry().cell(point)));
    board.pass();
    long hash = board.hash();
    List<Number> outputs = outputs(board, evaluator);
    assertEquals(hash, board.hash());
    assertEquals(outputs(board, new Evaluator(board, Network.builtIn())), outputs);
  }

  @ParameterizedTest
  @EnumSource(Rule.class)
  void vectorKernelsMatchScalarOnesBitForBit(Rule rule) {
    Random random = new Random(7 + rule.code());
    Kernels vector = KernelChoice.vector().orElseThrow();
    for (int i = 0; i < 10; i++) {
      Size size = new Size(5 + random.nextInt(28), 5 + random.nextInt(28));
      Position position = RandomPositions.dense(random, rule, size, random.nextDouble() / 2);
      assertEquals(afresh(position, KernelChoice.scalar()), afresh(position, vector));
    }
  }

  @ParameterizedTest
  @ValueSource(floats = {-900, 900})
  void theKernelsMatchUnderHugePolicyWeights(float weight) {
    float[] rows = Network.builtIn().toRows();
    int bias = Heads.layers(0) + Layout.POLICY_LAYERS + Layout.LANES;
    Arrays.fill(rows, bias * Layout.LANES, (bias + 1) * Layout.LANES, weight);
    Board board = Board.of(Position.of(Rule.FREESTYLE, Size.square(15), Pos.parse("h8h9j9g7")));
    Evaluator evaluator = new Evaluator(board, Network.quantise(rows, "huge"));
    evaluator.use(KernelChoice.scalar());
    List<Number> scalar = outputs(board, evaluator);
    evaluator.use(KernelChoice.vector().orElseThrow());
    assertEquals(scalar, outputs(board, evaluator));
  }

  @Test
  void aLogitThatComesFromOneLaneKeepsItsSign() {
    short[] lanes = new short[Layout.CELL_LANES];
    short[] weights = new short[Layout.CELL_LANES];
    lanes[5] = Kernels.CELL_LIMIT;
    weights[5] = 60 * Evaluator.POLICY_SCALE / Kernels.CELL_LIMIT;
    for (Kernels kernels : List.of(KernelChoice.scalar(), KernelChoice.vector().orElseThrow())) {
      int[] logits = {0};
      kernels.dots(lanes, weights, logits, 1);
      assertEquals(60 * Evaluator.POLICY_SCALE, logits[0]);
    }
  }

  @Test
  void aSecondLookOf24LogitsKeepsItsSign() {
    short[] lanes = new short[Layout.CELL_LANES];
    Arrays.fill(lanes, (short) (Layout.CELL_LIMIT * Network.TRUNK_SCALE));
    short[] gate = new short[Layout.CELL_LANES];
    Arrays.fill(gate, (short) 1);
    for (Kernels kernels : List.of(KernelChoice.scalar(), KernelChoice.vector().orElseThrow())) {
      assertEquals(
          24 * Evaluator.POLICY_SCALE, kernels.gated(lanes, gate, new int[4 * Kernels.LINE], 0));
    }
  }
}
