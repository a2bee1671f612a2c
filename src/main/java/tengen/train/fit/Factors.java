package tengen.train.fit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tengen.board.Board;
import tengen.board.Combination;
import tengen.board.LineClass;
import tengen.board.Shape;
import tengen.eval.FollowUps;
import tengen.eval.Heads;
import tengen.eval.Layout;
import tengen.eval.Links;
import tengen.eval.Strengths;

/**
 * Splits each row of the network into parts that are trained apart and summed on export. A rare row
 * then starts from what its relatives have learned, and each rule from what all rules have.
 */
final class Factors {
  /** A kind of part: its share of the learning rate, its weight decay and its first spread. */
  enum Kind {
    SHAPE_BY_DIRECTION(0.25f, 2, 0),
    SHAPE(0.5f, 1, 0),
    INNER_THREE(1, 0.2f, 0.02f),
    INNER_TWO(0.5f, 0, 0.04f),
    HALF(0.5f, 0, 0.02f),
    CLASS_PAIR(0.5f, 0, 0.04f),
    COMBINATION_BY_VARIANT(0.25f, 2, 0),
    COMBINATION(1, 0.3f, 0.02f),
    THREAT(0.5f, 0, 0),
    CLASS(0.25f, 0, 0),
    GATE_BY_VARIANT(0.1f, 2, 0),
    GATE(0.5f, 0.3f, 0),
    GATE_OWN_CLASS(0.5f, 0.1f, 0),
    GATE_ENEMY_CLASS(0.5f, 0.1f, 0),
    GATE_DIRECTION(0.5f, 0.1f, 0),
    HEAD_BY_VARIANT(0.15f, 0.3f, 0),
    HEAD(0.5f, 0.01f, 0.05f),
    FOLLOW_UP_BY_VARIANT(0.125f, 2, 0),
    FOLLOW_UP(0.5f, 0.5f, 0.02f),
    FOLLOW_UP_PAIR(0.5f, 0.1f, 0.04f),
    FOLLOW_UP_BEST_BY_VARIANT(0.25f, 0.3f, 0),
    FOLLOW_UP_OTHER(0.25f, 0.1f, 0.02f),
    THREAT_HEAD(0.5f, 0.01f, 0),
    SWING(2, 0.01f, 0),
    NEIGHBOUR_BY_VARIANT(0.15f, 2, 0),
    NEIGHBOUR_PAIR(1, 0.15f, 0),
    NEIGHBOUR(2, 0.01f, 0),
    UNDER_THREE_BY_VARIANT(0.08f, 0.3f, 0),
    UNDER_THREE(0.3f, 0.03f, 0);

    final float rate;
    final float decay;
    final float spread;

    Kind(float rate, float decay, float spread) {
      this.rate = rate;
      this.decay = decay;
      this.spread = spread;
    }

    /** Whether each part of this kind is one row's own. A head under a three borrows its twin's. */
    boolean isOneRow() {
      return this == SHAPE_BY_DIRECTION
          || this == COMBINATION_BY_VARIANT
          || this == GATE_BY_VARIANT
          || this == HEAD_BY_VARIANT
          || this == FOLLOW_UP_BY_VARIANT
          || this == NEIGHBOUR_BY_VARIANT
          || this == UNDER_THREE_BY_VARIANT;
    }
  }

  static final int ROWS = Layout.ROWS;

  /**
   * By row. The first part of a head, combination or follow-up row is the one that all variants
   * share.
   */
  final int[][] parts = new int[ROWS][];

  /** By part. */
  final List<Kind> kinds = new ArrayList<>();

  /** By format, from 1: how many parts its rows are made of. Those come first. */
  private final List<Integer> partsOfFormats = new ArrayList<>();

  private final Map<Long, Integer> numbers = new HashMap<>();

  Factors() {
    for (int a = 0; a < Shape.HALVES; a++) {
      for (int b = 0; b <= a; b++) {
        addShape(a, b, 0);
        addShape(a, b, 1);
      }
    }
    for (int variant = 0; variant < Layout.VARIANTS; variant++) {
      for (int i = 0; i < Combination.COUNT; i++) {
        addCombination(variant, 0, i);
        addCombination(variant, 1, i);
      }
      for (int own = 0; own < LineClass.COUNT; own++) {
        for (int enemy = 0; enemy < LineClass.COUNT; enemy++) {
          addGate(variant, 0, own, enemy);
          addGate(variant, 1, own, enemy);
        }
      }
      for (int i = 0; i < Layout.HEAD_ROWS; i++) {
        int row = Heads.layers(variant) + i;
        parts[row] = new int[] {part(Kind.HEAD, i), part(Kind.HEAD_BY_VARIANT, row)};
      }
    }
    partsOfFormats.add(kinds.size());
    for (int variant = 0; variant < Layout.VARIANTS; variant++) {
      for (int link = 0; link < Links.COUNT; link++) {
        addFollowUps(variant, link);
      }
      for (int i = 0; i < 2 + Layout.THREAT_INPUTS; i++) {
        int row = i < 2 ? Heads.threatPolicy(variant) + i : Heads.threatInputs(variant) + i - 2;
        parts[row] = new int[] {part(Kind.THREAT_HEAD, i), part(Kind.HEAD_BY_VARIANT, row)};
      }
    }
    for (int row = Layout.FIRST_SWING_ROW; row < Layout.rows(2); row++) {
      int shared = part(Kind.SWING, (row - Layout.FIRST_SWING_ROW) % Layout.SWING_ROWS);
      parts[row] = new int[] {shared, part(Kind.HEAD_BY_VARIANT, row)};
    }
    partsOfFormats.add(kinds.size());
    for (int variant = 0; variant < Layout.VARIANTS; variant++) {
      addNeighbours(variant);
      int twin = Heads.number(variant, true);
      addUnderThree(Heads.layers(twin), Heads.layers(variant), Layout.HEAD_ROWS);
      addUnderThree(Heads.threatInputs(twin), Heads.threatInputs(variant), Layout.THREAT_INPUTS);
      addUnderThree(Heads.swings(twin), Heads.swings(variant), Layout.SWING_ROWS);
      addUnderThree(Heads.threatPolicy(twin), Heads.threatPolicy(variant), 2);
    }
    partsOfFormats.add(kinds.size());
  }

  /** How many parts, from the first, make up the rows of a format. */
  int partsOf(int format) {
    return partsOfFormats.get(format - 1);
  }

  private void addShape(int a, int b, int diagonal) {
    int shape = Layout.shapeRow(a, b);
    int row = diagonal * Layout.SHAPE_ROWS + shape;
    int classes =
        Shape.freestyleClass(a, b, Board.BLACK) * 16 + Shape.freestyleClass(a, b, Board.WHITE);
    int inner = Layout.shapeRow(Shape.nearest(a, 2), Shape.nearest(b, 2));
    parts[row] =
        new int[] {
          part(Kind.SHAPE_BY_DIRECTION, row),
          part(Kind.SHAPE, shape),
          part(Kind.INNER_THREE, Layout.shapeRow(Shape.nearest(a, 3), Shape.nearest(b, 3))),
          part(Kind.INNER_TWO, inner * 2 + diagonal),
          part(Kind.HALF, a),
          part(Kind.HALF, b),
          part(Kind.CLASS_PAIR, classes * 2 + diagonal)
        };
  }

  private void addCombination(int variant, int enemy, int combination) {
    int row = Layout.combinationRow(variant) + enemy * Combination.COUNT + combination;
    int owner = variant * 2 + enemy;
    int[] classes = Combination.classes(combination);
    boolean hasFouls = variant == Layout.RENJU_BLACK + enemy;
    parts[row] =
        new int[] {
          part(Kind.COMBINATION, combination * 2 + enemy),
          part(Kind.COMBINATION_BY_VARIANT, row),
          part(Kind.THREAT, owner * 16 + Combination.threat(combination, hasFouls)),
          part(Kind.CLASS, (owner * 16 + classes[0]) * 16 + classes[1])
        };
  }

  private void addGate(int variant, int diagonal, int own, int enemy) {
    for (int view = 0; view < 2; view++) {
      int row = Layout.gateRow(variant, diagonal, own, enemy) + view;
      parts[row] =
          new int[] {
            part(Kind.GATE_BY_VARIANT, row),
            part(Kind.GATE, (own * 16 + enemy) * 2 + view),
            part(Kind.GATE_OWN_CLASS, own * 2 + view),
            part(Kind.GATE_ENEMY_CLASS, enemy * 2 + view),
            part(Kind.GATE_DIRECTION, diagonal * 2 + view)
          };
    }
  }

  private void addFollowUps(int variant, int link) {
    for (int best = 0; best < Strengths.COUNT; best++) {
      for (int second = 0; second <= best; second++) {
        for (int other = 0; other < Strengths.COUNT; other++) {
          int pair = Strengths.pair(best, second);
          int row = Layout.FIRST_FOLLOW_UP_ROW + FollowUps.row(variant, link, pair, other);
          parts[row] =
              new int[] {
                part(Kind.FOLLOW_UP_PAIR, FollowUps.row(0, link, pair, 0)),
                part(Kind.FOLLOW_UP_BY_VARIANT, row),
                part(Kind.FOLLOW_UP, FollowUps.row(0, link, pair, other)),
                part(Kind.FOLLOW_UP_BEST_BY_VARIANT, FollowUps.row(variant, link, best, 0)),
                part(Kind.FOLLOW_UP_OTHER, FollowUps.row(0, link, 0, other))
              };
        }
      }
    }
  }

  private void addNeighbours(int variant) {
    for (int i = 0; i < FollowUps.VARIANT_NEIGHBOUR_ROWS; i++) {
      int row = Layout.FIRST_NEIGHBOUR_ROW + variant * FollowUps.VARIANT_NEIGHBOUR_ROWS + i;
      int link = i / (4 * Strengths.PAIRS);
      parts[row] =
          new int[] {
            part(Kind.NEIGHBOUR, 4 * link + i % 4),
            part(Kind.NEIGHBOUR_PAIR, i),
            part(Kind.NEIGHBOUR_BY_VARIANT, row)
          };
    }
  }

  /** Each row is the quiet head's and a difference, which starts at zero. */
  private void addUnderThree(int firstRow, int firstQuietRow, int count) {
    for (int i = 0; i < count; i++) {
      int[] quiet = parts[firstQuietRow + i];
      parts[firstRow + i] =
          new int[] {
            quiet[0],
            quiet[1],
            part(Kind.UNDER_THREE, quiet[0]),
            part(Kind.UNDER_THREE_BY_VARIANT, firstRow + i)
          };
    }
  }

  private int part(Kind kind, int index) {
    return numbers.computeIfAbsent(
        (long) index * Kind.values().length + kind.ordinal(),
        key -> {
          kinds.add(kind);
          return kinds.size() - 1;
        });
  }
}
