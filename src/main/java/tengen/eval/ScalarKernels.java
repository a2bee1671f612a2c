package tengen.eval;

import java.util.Arrays;

/** Plain loops: the reference, and the path until the vector one is compiled. */
final class ScalarKernels extends Kernels {
  @Override
  public String name() {
    return "scalar";
  }

  @Override
  void update(short[] trunk, int[] jobs, int count, short[] lanes, int to, short[] pools) {
    for (int view = 0; view < 2 * count; view++) {
      updateView(trunk, jobs, view / 2 * JOB, view & 1, lanes, to + view * LANES, pools);
    }
  }

  private static void updateView(
      short[] trunk, int[] jobs, int job, int colour, short[] lanes, int to, short[] pools) {
    int shift = colour * 16;
    int a = row(jobs[job] >>> shift & 0xFFFF);
    int b = row(jobs[job + 1] >>> shift & 0xFFFF);
    int c = row(jobs[job + 2] >>> shift & 0xFFFF);
    int d = row(jobs[job + 3] >>> shift & 0xFFFF);
    int e = row(jobs[job + 4] >>> shift & 0xFFFF);
    int f = row(jobs[job + 5] >>> shift & 0xFFFF);
    int old = jobs[job + 6] + colour * LANES;
    int block = jobs[job + 7] + colour * LANES;
    for (int i = 0; i < LANES; i++) {
      int sum = trunk[a + i] + trunk[b + i] + trunk[c + i] + trunk[d + i] + trunk[e + i];
      sum = (short) (sum + trunk[f + i]);
      // Clipped with masks: a branch here would be mispredicted half the time.
      int over = (sum & ~(sum >> 31)) - CELL_LIMIT;
      int value = CELL_LIMIT + (over & over >> 31);
      pools[block + i] += (short) (value - lanes[old + i]);
      lanes[to + i] = (short) value;
    }
  }

  @Override
  void pool(short[] pools, int from, Blocks blocks, int us, short[] sums) {
    int to = from + blocks.length();
    int row = blocks.row();
    for (int lane = 0; lane < Layout.CELL_LANES; lane++) {
      int total = 0;
      int excess = 0;
      int left = 0;
      for (int at = from + (lane ^ us * LANES); at < to; at += Layout.CELL_LANES) {
        int right = pools[at] + pools[at + row];
        int over = left + right - REGION_THRESHOLD;
        total += pools[at];
        excess += (over & ~(over >> 31)) >> 2;
        left = right;
      }
      sums[lane] = (short) total;
      sums[Layout.CELL_LANES + lane] = (short) excess;
    }
  }

  @Override
  void threats(ThreatLanes threats, int side, int colour, short[] sums) {
    FollowUps list = threats.list;
    short[] lanes = threats.lanes;
    short[] products = threats.products;
    short[] table = threats.table;
    short[] weights = threats.weights;
    short[] cells = threats.cellLanes;
    int at = Layout.INPUTS + 2 * side * LANES;
    Arrays.fill(sums, at, at + 2 * LANES, (short) 0);
    int to = side == 0 ? list.own() : list.count();
    for (int threat = side == 0 ? 0 : list.own(); threat < to; threat++) {
      int own = row(threat);
      Arrays.fill(lanes, own, own + LANES, (short) 0);
      Arrays.fill(products, NEIGHBOUR_ROUNDING);
      for (int n = list.starts[threat]; n < list.starts[threat + 1]; n++) {
        int entry = list.entries[n];
        int row = row(0) + FollowUps.rowOf(entry);
        int weight = row(0) + FollowUps.neighbourRows(entry, side);
        int view = threats.laneOffsets[FollowUps.cellOf(entry)] + colour * LANES;
        int other = threats.laneOffsets[FollowUps.cellOf(entry)] + (colour ^ 1) * LANES;
        for (int i = 0; i < LANES; i++) {
          lanes[own + i] += table[row + i];
          products[i] +=
              (short)
                  (cells[view + i] * weights[weight + i]
                      + cells[other + i] * weights[weight + LANES + i]);
        }
      }
      for (int i = 0; i < LANES; i++) {
        short sum = (short) (lanes[own + i] + (products[i] >> NEIGHBOUR_SHIFT));
        int value = Math.max(0, Math.min(CELL_LIMIT, sum));
        lanes[own + i] = (short) value;
        sums[at + i] += (short) value;
        sums[at + LANES + i] =
            (short) Math.max(sums[at + LANES + i], value * Layout.GREATEST_WEIGHT);
      }
    }
  }

  @Override
  int threatDot(short[] lanes, int threat, short[] table, int row) {
    int sum = 0;
    for (int i = 0; i < LANES; i++) {
      sum += (lanes[row(threat) + i] >> 2) * table[row + i];
    }
    return (short) sum;
  }

  @Override
  void toInputs(short[] sums, float[] inputs) {
    for (int i = 0; i < inputs.length; i++) {
      inputs[i] = sums[i] * INPUT_SCALE;
    }
  }

  @Override
  void dense(float[] inputs, float[] weights, int at, float floor, float[] outputs) {
    for (int lane = 0; lane < LANES; lane++) {
      float a = weights[at + inputs.length * LANES + lane];
      float b = 0;
      float c = 0;
      float d = 0;
      for (int i = 0; i < inputs.length; i += 4) {
        int row = at + i * LANES + lane;
        a += weights[row] * inputs[i];
        b += weights[row + LANES] * inputs[i + 1];
        c += weights[row + 2 * LANES] * inputs[i + 2];
        d += weights[row + 3 * LANES] * inputs[i + 3];
      }
      outputs[lane] = Math.max(a + b + (c + d), floor);
    }
  }

  @Override
  void dots(short[] lanes, short[] weights, int[] offsets, int count) {
    for (int i = 0; i < count; i++) {
      int at = offsets[i];
      int sum = 0;
      for (int lane = 0; lane < LANES; lane++) {
        int black = lanes[at + lane] * weights[lane];
        sum += black + lanes[at + LANES + lane] * weights[LANES + lane] >> 2;
      }
      offsets[i] = (short) sum << 2;
    }
  }

  @Override
  int gated(short[] lanes, short[] trunk, int[] lines, int us) {
    int sum = 0;
    for (int line = 0; line < 4 * LINE; line += LINE) {
      for (int lane = 0; lane < Layout.CELL_LANES; lane++) {
        int cells =
            lanes[lines[line] + lane]
                + lanes[lines[line + 1] + lane]
                + lanes[lines[line + 2] + lane]
                + lanes[lines[line + 3] + lane]
                + lanes[lines[line + 4] + lane]
                + lanes[lines[line + 5] + lane];
        sum += (short) ((cells >> 2) * trunk[lines[line + 6] + (lane ^ us * LANES)] + 4) >> 3;
      }
    }
    return (short) sum << 2;
  }
}
