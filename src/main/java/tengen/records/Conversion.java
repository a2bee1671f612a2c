package tengen.records;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tengen.records.GameRecord.Header;
import tengen.rules.Rule;
import tengen.rules.Size;

/**
 * A file's games in another format.
 *
 * @param notes what the user should know was left out
 */
public record Conversion(String text, List<String> notes) {

  /**
   * Converts what a FILE|POS argument names. SGF to SGF keeps the whole tree.
   *
   * @param game the number of one game, from 1; null for all that the format can hold
   * @param rule replaces the record's rule, unless null
   * @param size serves for a record that states none
   */
  public static Conversion of(
      String fileOrPos, Format to, @Nullable Integer game, @Nullable Rule rule, @Nullable Size size)
      throws IOException {
    Source source = Records.source(fileOrPos, size);
    int count = source.games().size();
    int first = game == null ? 1 : game;
    int last = game == null && to != Format.PSQ ? count : first;
    List<String> notes = new ArrayList<>();
    if (game == null && last < count) {
      notes.add("psq holds one game: this is the first of " + count + "; --game picks another");
    }
    StringBuilder text = new StringBuilder();
    boolean variationsLost = false;
    for (int number = first; number <= last; number++) {
      GameRecord read = Records.game(source.games(), number);
      GameRecord record = rule == null ? read : read.withRule(rule);
      SgfNode tree = source.trees().isEmpty() ? null : source.trees().get(number - 1);
      if (tree != null && to == Format.SGF) {
        text.append(Sgf.format(relabelled(tree, record.size(), rule)));
        continue;
      }
      text.append(Lines.at("game " + number, () -> to.write(withResult(record))));
      notes.addAll(record.repairs());
      variationsLost |= tree != null && hasVariations(tree);
      if (to != Format.PSQ) {
        record.illegalMoveNote().ifPresent(note -> notes.add(note + ", so it is left out"));
      }
    }
    if (variationsLost) {
      notes.add("only the main line is written; SGF alone holds variations");
    }
    return new Conversion(text.toString(), List.copyOf(notes));
  }

  private static SgfNode relabelled(SgfNode root, Size size, @Nullable Rule rule) {
    root.set("FF", "4").set("GM", "4").set("CA", "UTF-8").set("SZ", Sgf.sizeValue(size));
    return rule == null ? root : root.set("RU", rule.label());
  }

  private static boolean hasVariations(SgfNode root) {
    return root.mainLine().stream().anyMatch(node -> node.children().size() > 1);
  }

  /** Fills in a missing result where the rule is known and the last move ends the game. */
  private static GameRecord withResult(GameRecord record) {
    Header header = record.header();
    Rule rule = record.rule();
    if (rule == null || !header.result().isEmpty()) {
      return record;
    }
    Replay replay = Replay.of(record, rule);
    return replay.moves() < record.moves().size()
        ? record
        : record.withHeader(new Header(header.black(), header.white(), replay.result()));
  }
}
