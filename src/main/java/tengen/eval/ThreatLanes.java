package tengen.eval;

/** The lanes of a position's threats, with all that {@link Kernels#threats} makes them from. */
final class ThreatLanes {
  /** An aligned row for each threat. */
  final short[] lanes = new short[Kernels.row(2 * FollowUps.MOST_THREATS)];

  /** Room for the scalar kernel to work in. */
  final short[] products = new short[Layout.LANES];

  final FollowUps list;
  final short[] table;
  final short[] weights;
  final short[] cellLanes;
  final int[] laneOffsets;

  ThreatLanes(Network network, FollowUps list, Accumulator cells) {
    this.list = list;
    table = network.followUps.shorts;
    weights = network.neighbours.shorts;
    cellLanes = cells.lanes;
    laneOffsets = cells.laneOffsets;
  }
}
