package tengen.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;

class DefencesTest {
  private static final SolveLimits LIMITS = SolveLimits.NONE.withNodes(4_000);

  private static Position position(Rule rule, int side, String moves) {
    return Position.of(rule, Size.square(side), Pos.parse(moves));
  }

  private static Defences of(Position position) {
    return Defences.of(position, LIMITS, () -> false, defence -> {});
  }

  private static String moves(List<Defence> defences) {
    return Pos.format(defences.stream().map(Defence::move).toList());
  }

  @Test
  void anOpenThreeHasTwoDefences() {
    Defences found = of(position(Rule.FREESTYLE, 15, "h8a1i8a3j8"));
    assertEquals(Verdict.WIN, found.threat());
    assertEquals("g8k8", moves(found.with(Verdict.NONE)));
    assertEquals(218, found.with(Verdict.WIN).size());
    assertEquals(2, found.all().get(0).lostIn());
  }

  @Test
  void everyVerdictIsTheSolversOwnAndEveryProofIsOfItsMove() {
    for (Rule rule : Rule.values()) {
      Position position = position(rule, 9, "e5a1f5a2d4a3f4i9e6");
      Defences found = of(position);
      assertTrue(found.with(Verdict.WIN).size() > 5, rule.label());
      for (Defence defence : found.all()) {
        Position after = position.after(defence.move());
        Verdict alone = Solver.solve(after, LIMITS, () -> false).verdict();
        assertTrue(
            alone == Verdict.UNKNOWN || alone == defence.verdict(), rule + " " + defence.move());
        assertEquals(defence.verdict() == Verdict.WIN, defence.proof().isPresent());
        if (defence.proof().isPresent()) {
          Proof proof = ProofText.parse(ProofText.format(defence.proof().get())).get(0);
          assertEquals(position.toMove(), proof.position().grid().at(defence.move()));
          assertTrue(ProofChecker.check(proof) >= 0);
        }
      }
    }
  }

  @Test
  void aFiveHoldsAndAFoulIsNoDefence() {
    Position fours = position(Rule.FREESTYLE, 9, "a1a3b1b3c1c3d1d3");
    assertEquals("e1e3", moves(of(fours).with(Verdict.NONE)));
    Defences renju = of(position(Rule.RENJU, 15, "f8a1i8a3h9a5h10a7"));
    assertEquals(List.of(Point.parse("h8")), renju.forbidden());
    assertEquals(216, renju.all().size());
  }

  @Test
  void whenCancelledItKeepsWhatItHasReported() {
    List<Defence> reported = new ArrayList<>();
    Defences found =
        Defences.of(
            position(Rule.FREESTYLE, 15, "h8a1i8a3j8"),
            SolveLimits.NONE,
            () -> reported.size() == 3,
            reported::add);
    assertEquals(217, found.with(Verdict.UNKNOWN).size());
    assertTrue(found.all().containsAll(reported));
  }
}
