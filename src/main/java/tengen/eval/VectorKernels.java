package tengen.eval;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernels on the Vector API, loaded by name once its module is. No vector crosses a method
 * boundary, where it would be boxed, and no FMA is used, which would round unlike the scalar twin.
 * No method is called on a vector that a loop carries: the kernels are compiled before there is a
 * profile to give its class, and it would be boxed too. Hence {@code ZERO.add(sum)}.
 */
final class VectorKernels extends Kernels {
  private static final int BITS = Math.min(512, ShortVector.SPECIES_PREFERRED.vectorBitSize());
  private static final VectorSpecies<Short> SHORTS =
      VectorSpecies.of(short.class, VectorShape.forBitSize(BITS));
  private static final VectorSpecies<Short> HALF_SHORTS =
      VectorSpecies.of(short.class, VectorShape.forBitSize(BITS / 2));
  private static final VectorSpecies<Float> FLOATS =
      VectorSpecies.of(float.class, VectorShape.forBitSize(BITS));
  private static final int SHORT_STEP = BITS / Short.SIZE;
  private static final int FLOAT_STEP = BITS / Float.SIZE;

  /** Where a row takes several vectors, two go in each pass over a list, and share its offsets. */
  private static final boolean PAIRED = SHORT_STEP < LANES;

  private static final int PASS_STEP = PAIRED ? 2 * SHORT_STEP : SHORT_STEP;

  /**
   * Keeps every bit of an offset. It shows the compiler that adding a constant cannot overflow, so
   * that the constant becomes part of the address and takes no instruction or register.
   */
  private static final int OFFSET = (1 << 24) - 1;

  // A constant that a kernel makes for itself is allocated in every call.
  private static final ShortVector ZERO = ShortVector.zero(SHORTS);
  private static final ShortVector LIMIT = ShortVector.broadcast(SHORTS, CELL_LIMIT);
  private static final ShortVector HALF = ShortVector.broadcast(SHORTS, NEIGHBOUR_ROUNDING);
  private static final ShortVector LOW_BITS = ShortVector.broadcast(SHORTS, (short) 3);
  private static final ShortVector GATE_HALF = ShortVector.broadcast(SHORTS, (short) 4);
  private static final ShortVector THRESHOLD = ShortVector.broadcast(SHORTS, REGION_THRESHOLD);

  @Override
  public String name() {
    return "vector " + BITS;
  }

  @Override
  void update(short[] trunk, int[] jobs, int count, short[] lanes, int to, short[] pools) {
    for (int job = 0; job < count * JOB; job += JOB) {
      int a = jobs[job];
      int b = jobs[job + 1];
      int c = jobs[job + 2];
      int d = jobs[job + 3];
      int e = jobs[job + 4];
      int f = jobs[job + 5];
      int old = jobs[job + 6] & OFFSET;
      int block = jobs[job + 7] & OFFSET;
      int slot = to + job * (Layout.CELL_LANES / JOB) & OFFSET;
      for (int lane = 0; lane < LANES; lane += SHORT_STEP) {
        ShortVector black =
            ShortVector.fromArray(SHORTS, trunk, row(a & 0xFFFF) + lane)
                .add(ShortVector.fromArray(SHORTS, trunk, row(b & 0xFFFF) + lane))
                .add(ShortVector.fromArray(SHORTS, trunk, row(c & 0xFFFF) + lane))
                .add(ShortVector.fromArray(SHORTS, trunk, row(d & 0xFFFF) + lane))
                .add(ShortVector.fromArray(SHORTS, trunk, row(e & 0xFFFF) + lane))
                .add(ShortVector.fromArray(SHORTS, trunk, row(f & 0xFFFF) + lane))
                .max(ZERO)
                .min(LIMIT);
        ShortVector white =
            ShortVector.fromArray(SHORTS, trunk, row(a >>> 16) + lane)
                .add(ShortVector.fromArray(SHORTS, trunk, row(b >>> 16) + lane))
                .add(ShortVector.fromArray(SHORTS, trunk, row(c >>> 16) + lane))
                .add(ShortVector.fromArray(SHORTS, trunk, row(d >>> 16) + lane))
                .add(ShortVector.fromArray(SHORTS, trunk, row(e >>> 16) + lane))
                .add(ShortVector.fromArray(SHORTS, trunk, row(f >>> 16) + lane))
                .max(ZERO)
                .min(LIMIT);
        black
            .sub(ShortVector.fromArray(SHORTS, lanes, old + lane))
            .add(ShortVector.fromArray(SHORTS, pools, block + lane))
            .intoArray(pools, block + lane);
        white
            .sub(ShortVector.fromArray(SHORTS, lanes, old + LANES + lane))
            .add(ShortVector.fromArray(SHORTS, pools, block + LANES + lane))
            .intoArray(pools, block + LANES + lane);
        black.intoArray(lanes, slot + lane);
        white.intoArray(lanes, slot + LANES + lane);
      }
    }
  }

  @Override
  void pool(short[] pools, int from, Blocks blocks, int us, short[] sums) {
    int to = from + blocks.length();
    int row = blocks.row();
    for (int lane = 0; lane < Layout.CELL_LANES; lane += SHORT_STEP) {
      ShortVector total = ShortVector.zero(SHORTS);
      ShortVector excess = ShortVector.zero(SHORTS);
      ShortVector left = ShortVector.zero(SHORTS);
      for (int at = from + (lane ^ us * LANES); at < to; at += Layout.CELL_LANES) {
        ShortVector block = ShortVector.fromArray(SHORTS, pools, at);
        ShortVector right = block.add(ShortVector.fromArray(SHORTS, pools, at + row));
        ShortVector over = right.add(left).sub(THRESHOLD).max(ZERO);
        total = block.add(total);
        excess = over.lanewise(VectorOperators.ASHR, 2).add(excess);
        left = right;
      }
      ZERO.add(total).intoArray(sums, lane);
      ZERO.add(excess).intoArray(sums, Layout.CELL_LANES + lane);
    }
  }

  @Override
  void threats(ThreatLanes threats, int side, int colour, short[] sums) {
    int from = side == 0 ? 0 : threats.list.own();
    int to = side == 0 ? threats.list.own() : threats.list.count();
    threatLanes(threats, from, to, side, colour);
    sumThreats(threats.lanes, from, to, sums, Layout.INPUTS + 2 * side * LANES);
  }

  private static void threatLanes(ThreatLanes threats, int from, int to, int side, int colour) {
    int[] entries = threats.list.entries;
    int[] starts = threats.list.starts;
    int[] laneOffsets = threats.laneOffsets;
    short[] table = threats.table;
    short[] weights = threats.weights;
    short[] cells = threats.cellLanes;
    for (int lane = 0; lane < LANES; lane += PASS_STEP) {
      int own = colour * LANES + lane;
      for (int threat = from; threat < to; threat++) {
        ShortVector sum = ShortVector.zero(SHORTS);
        ShortVector products = ShortVector.zero(SHORTS);
        ShortVector nextSum = ShortVector.zero(SHORTS);
        ShortVector nextProducts = ShortVector.zero(SHORTS);
        for (int n = starts[threat]; n < starts[threat + 1]; n++) {
          int cell = laneOffsets[FollowUps.cellOf(entries[n])];
          int ours = cell + own & OFFSET;
          int theirs = cell + (own ^ LANES) & OFFSET;
          int row = row(0) + FollowUps.rowOf(entries[n]) + lane;
          int weight = row(0) + (FollowUps.neighbourRows(entries[n], side) + lane & OFFSET);
          sum = ShortVector.fromArray(SHORTS, table, row).add(sum);
          products =
              ShortVector.fromArray(SHORTS, cells, ours)
                  .mul(ShortVector.fromArray(SHORTS, weights, weight))
                  .add(
                      ShortVector.fromArray(SHORTS, cells, theirs)
                          .mul(ShortVector.fromArray(SHORTS, weights, weight + LANES)))
                  .add(products);
          if (PAIRED) {
            weight += SHORT_STEP;
            nextSum = ShortVector.fromArray(SHORTS, table, row + SHORT_STEP).add(nextSum);
            nextProducts =
                ShortVector.fromArray(SHORTS, cells, ours + SHORT_STEP)
                    .mul(ShortVector.fromArray(SHORTS, weights, weight))
                    .add(
                        ShortVector.fromArray(SHORTS, cells, theirs + SHORT_STEP)
                            .mul(ShortVector.fromArray(SHORTS, weights, weight + LANES)))
                    .add(nextProducts);
          }
        }
        HALF.add(products)
            .lanewise(VectorOperators.ASHR, NEIGHBOUR_SHIFT)
            .add(sum)
            .max(ZERO)
            .min(LIMIT)
            .intoArray(threats.lanes, row(threat) + lane);
        if (PAIRED) {
          HALF.add(nextProducts)
              .lanewise(VectorOperators.ASHR, NEIGHBOUR_SHIFT)
              .add(nextSum)
              .max(ZERO)
              .min(LIMIT)
              .intoArray(threats.lanes, row(threat) + lane + SHORT_STEP);
        }
      }
    }
  }

  private static void sumThreats(short[] lanes, int from, int to, short[] sums, int at) {
    for (int lane = 0; lane < LANES; lane += SHORT_STEP) {
      ShortVector total = ShortVector.zero(SHORTS);
      ShortVector greatest = ShortVector.zero(SHORTS);
      for (int threat = from; threat < to; threat++) {
        ShortVector value = ShortVector.fromArray(SHORTS, lanes, row(threat) + lane);
        total = value.add(total);
        greatest = value.max(greatest);
      }
      ZERO.add(total).intoArray(sums, at + lane);
      ZERO.add(greatest).mul((short) Layout.GREATEST_WEIGHT).intoArray(sums, at + LANES + lane);
    }
  }

  @Override
  int threatDot(short[] lanes, int threat, short[] table, int row) {
    ShortVector sum = ShortVector.zero(SHORTS);
    for (int lane = 0; lane < LANES; lane += SHORT_STEP) {
      sum =
          ShortVector.fromArray(SHORTS, lanes, row(threat) + lane)
              .lanewise(VectorOperators.ASHR, 2)
              .mul(ShortVector.fromArray(SHORTS, table, row + lane))
              .add(sum);
    }
    return ZERO.add(sum).reduceLanes(VectorOperators.ADD);
  }

  @Override
  void toInputs(short[] sums, float[] inputs) {
    for (int i = 0; i < inputs.length; i += FLOAT_STEP) {
      ((FloatVector)
              ShortVector.fromArray(HALF_SHORTS, sums, i)
                  .convertShape(VectorOperators.S2F, FLOATS, 0))
          .mul(INPUT_SCALE)
          .intoArray(inputs, i);
    }
  }

  @Override
  void dense(float[] inputs, float[] weights, int at, float floor, float[] outputs) {
    // Two vectors of each row at once: the weights outgrow the first cache, so passes cost.
    for (int low = 0; low < LANES; low += 2 * FLOAT_STEP) {
      int high = low + FLOAT_STEP;
      int bias = at + inputs.length * LANES;
      FloatVector a = FloatVector.fromArray(FLOATS, weights, bias + low);
      FloatVector b = FloatVector.zero(FLOATS);
      FloatVector c = FloatVector.zero(FLOATS);
      FloatVector d = FloatVector.zero(FLOATS);
      FloatVector e = FloatVector.fromArray(FLOATS, weights, bias + high);
      FloatVector f = FloatVector.zero(FLOATS);
      FloatVector g = FloatVector.zero(FLOATS);
      FloatVector h = FloatVector.zero(FLOATS);
      for (int i = 0; i < inputs.length; i += 4) {
        int row = at + i * LANES + low & OFFSET;
        int next = row + FLOAT_STEP;
        a = FloatVector.fromArray(FLOATS, weights, row).mul(inputs[i]).add(a);
        e = FloatVector.fromArray(FLOATS, weights, next).mul(inputs[i]).add(e);
        b = FloatVector.fromArray(FLOATS, weights, row + LANES).mul(inputs[i + 1]).add(b);
        f = FloatVector.fromArray(FLOATS, weights, next + LANES).mul(inputs[i + 1]).add(f);
        c = FloatVector.fromArray(FLOATS, weights, row + 2 * LANES).mul(inputs[i + 2]).add(c);
        g = FloatVector.fromArray(FLOATS, weights, next + 2 * LANES).mul(inputs[i + 2]).add(g);
        d = FloatVector.fromArray(FLOATS, weights, row + 3 * LANES).mul(inputs[i + 3]).add(d);
        h = FloatVector.fromArray(FLOATS, weights, next + 3 * LANES).mul(inputs[i + 3]).add(h);
      }
      FloatVector zero = FloatVector.zero(FLOATS);
      zero.add(a).add(b).add(zero.add(c).add(d)).max(floor).intoArray(outputs, low);
      zero.add(e).add(f).add(zero.add(g).add(h)).max(floor).intoArray(outputs, high);
    }
  }

  @Override
  void dots(short[] lanes, short[] weights, int[] offsets, int count) {
    for (int n = 0; n < count; n++) {
      int at = offsets[n];
      ShortVector sum = ShortVector.zero(SHORTS);
      for (int lane = 0; lane < LANES; lane += SHORT_STEP) {
        ShortVector black = ShortVector.fromArray(SHORTS, lanes, at + lane);
        ShortVector white = ShortVector.fromArray(SHORTS, lanes, at + LANES + lane);
        ShortVector forBlack = ShortVector.fromArray(SHORTS, weights, lane);
        ShortVector forWhite = ShortVector.fromArray(SHORTS, weights, LANES + lane);
        // A whole product can pass 16 bits, so a lane's two lowest bits are multiplied apart.
        ShortVector low = black.and(LOW_BITS).mul(forBlack).add(white.and(LOW_BITS).mul(forWhite));
        sum =
            low.lanewise(VectorOperators.ASHR, 2)
                .add(black.lanewise(VectorOperators.ASHR, 2).mul(forBlack))
                .add(white.lanewise(VectorOperators.ASHR, 2).mul(forWhite))
                .add(sum);
      }
      offsets[n] = ZERO.add(sum).reduceLanes(VectorOperators.ADD) << 2;
    }
  }

  @Override
  int gated(short[] lanes, short[] trunk, int[] lines, int us) {
    ShortVector sum = ShortVector.zero(SHORTS);
    for (int lane = 0; lane < Layout.CELL_LANES; lane += SHORT_STEP) {
      int view = lane ^ us * LANES;
      for (int line = 0; line < 4 * LINE; line += LINE) {
        sum =
            ShortVector.fromArray(SHORTS, lanes, lines[line] + lane)
                .add(ShortVector.fromArray(SHORTS, lanes, lines[line + 1] + lane))
                .add(ShortVector.fromArray(SHORTS, lanes, lines[line + 2] + lane))
                .add(ShortVector.fromArray(SHORTS, lanes, lines[line + 3] + lane))
                .add(ShortVector.fromArray(SHORTS, lanes, lines[line + 4] + lane))
                .add(ShortVector.fromArray(SHORTS, lanes, lines[line + 5] + lane))
                .lanewise(VectorOperators.ASHR, 2)
                .mul(ShortVector.fromArray(SHORTS, trunk, lines[line + 6] + view))
                .add(GATE_HALF)
                .lanewise(VectorOperators.ASHR, 3)
                .add(sum);
      }
    }
    return ZERO.add(sum).reduceLanes(VectorOperators.ADD) << 2;
  }
}
