package tengen.game.tree;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tengen.game.Ply;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;

class GameTreeTest {
  private final GameTree tree = new GameTree(Size.square(15));

  private Node line(String moves) {
    Node node = tree.root();
    List<Point> points = Pos.parse(moves);
    for (int i = 0; i < points.size(); i++) {
      node = node.play(new Ply(Stone.ofMove(i), points.get(i)));
    }
    return node;
  }

  private static String moves(List<Node> nodes) {
    return Pos.format(nodes.stream().flatMap(n -> n.ply().stream()).map(Ply::point).toList());
  }

  @Test
  void anotherMoveMakesAVariationAndTheSameMoveDoesNot() {
    Node end = line("h8i9j10");
    line("h8g9a1");
    assertSame(end, line("h8i9j10"));
    assertEquals("h8i9j10", moves(tree.root().mainLine()));
    assertEquals("h8i9j10g9a1", moves(tree.root().preorder()));
  }

  @Test
  void promotingReachesUpToTheRootAndKeepsTheOthersOrder() {
    line("a1");
    line("b2");
    line("h8i9");
    line("h8g9").promote();
    assertEquals("h8g9i9a1b2", moves(tree.root().preorder()));
  }

  @Test
  void aDeletionCanBeUndone() {
    line("h8i9");
    line("h8g9a1");
    line("h8f7");
    Node variation = line("h8g9");
    int index = variation.detach();
    assertEquals("h8i9f7", moves(tree.root().preorder()));
    line("h8").attach(variation, index);
    assertEquals("h8i9g9a1f7", moves(tree.root().preorder()));
    assertThrows(IllegalArgumentException.class, () -> variation.attach(tree.root(), 0));
  }

  @Test
  void aPositionFollowsEditsAndPasses() {
    Placement edit = new Placement(Pos.parse("a1"), List.of(), Pos.parse("i9"), null);
    Node passed = line("h8i9").add(null).setPlacement(edit).add(new Ply(Stone.BLACK, null));
    Position position = tree.position(passed, Rule.RENJU);
    assertEquals("a1h8", Pos.format(position.grid().stones(Stone.BLACK)));
    assertEquals(List.of(), position.grid().stones(Stone.WHITE));
    assertEquals(Stone.WHITE, position.toMove());
    Node bad = passed.add(new Ply(Stone.WHITE, Point.parse("h8")));
    assertEquals(
        "move 2: h8 is occupied",
        assertThrows(IllegalArgumentException.class, () -> tree.position(bad, Rule.RENJU))
            .getMessage());
  }

  @Test
  void annotationsCanBeTakenAway() {
    Point point = Point.parse("h8");
    Node node = tree.root().setLabel(point, "A").setMark(point, Mark.CROSS);
    assertEquals(Map.of(point, "A"), node.labels());
    assertEquals(Map.of(), node.setLabel(point, "").labels());
    assertEquals(Map.of(), node.setMark(point, null).marks());
    line("h8").setProperty("PB", "Ann");
    assertEquals("Bo", tree.setInfo(Info.BLACK, "Bo").info(Info.BLACK));
    assertEquals("", tree.setInfo(Info.BLACK, "").info(Info.BLACK));
  }

  @Test
  void aLineMayBeDeeperThanTheStack() {
    Node node = tree.root();
    for (int i = 0; i < 100_000; i++) {
      node = node.add(new Ply(Stone.ofMove(i), null));
    }
    node.promote();
    assertEquals(100_001, tree.root().preorder().size());
    assertEquals(Stone.BLACK, tree.position(node, Rule.RENJU).toMove());
  }
}
