package tengen.play.session;

import java.util.ArrayList;
import java.util.List;
import tengen.game.tree.GameTree;
import tengen.play.text.Text;
import tengen.records.GameRecord;
import tengen.records.source.Target;
import tengen.rules.Rows;

/** The position in hand as texts for other programs. */
public final class Exports {
  private static final List<Target> TARGETS =
      List.of(Target.POS, Target.NUMBERED, Target.SGF, Target.GOMOCALC, Target.RENJUPORTAL);

  private Exports() {}

  /** A form of the position. */
  public record Copy(String id, Text name, String text) {}

  /** Every form that can hold it: uneven stones, for one, fit SGF alone. */
  public static List<Copy> all(Sitting sitting, Rows rows) {
    GameTree tree = sitting.study().tree();
    GameRecord record =
        GameRecord.of(tree, sitting.study().here().node()).withRule(sitting.setup().rules().rule());
    List<Copy> copies = new ArrayList<>();
    for (Target target : TARGETS) {
      try {
        copies.add(new Copy(target.label(), Text.name(target), target.write(record, rows).strip()));
      } catch (IllegalArgumentException e) {
        continue;
      }
    }
    return copies;
  }
}
