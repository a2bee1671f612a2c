package tengen.search;

import java.util.ArrayList;
import java.util.List;
import tengen.board.Geometry;
import tengen.rules.Point;

/** A move at the root, with what the last search of it found. */
final class RootMove {
  final int cell;
  final int surprise;

  /** Added to its score while it is compared with the others, to vary the choice. */
  final int bias;

  int score;
  int[] line;

  RootMove(int cell, int surprise, int bias, int score) {
    this.cell = cell;
    this.surprise = surprise;
    this.bias = bias;
    this.score = score;
    this.line = new int[] {cell};
  }

  boolean isLost() {
    return Score.isLoss(score);
  }

  int biased(int plain) {
    return Score.isProven(plain) ? plain : plain + bias;
  }

  /** The inverse of {@link #biased}, for a window's bound. */
  int unbiased(int bound) {
    return Score.isProven(bound) ? bound : bound - bias;
  }

  Line toLine(Geometry geometry, int shownScore) {
    List<Point> points = new ArrayList<>(line.length);
    for (int move : line) {
      points.add(geometry.point(move));
    }
    return new Line(shownScore, List.copyOf(points));
  }
}
