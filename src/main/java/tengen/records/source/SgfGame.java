package tengen.records.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tengen.game.tree.GameTree;
import tengen.game.tree.Info;
import tengen.records.GameRecord;
import tengen.records.Sgf;
import tengen.records.SgfNode;
import tengen.records.formats.Notation;
import tengen.records.formats.RuleNames;
import tengen.records.sgf.SgfTrees;
import tengen.records.text.Lines;
import tengen.rules.Size;

/**
 * One game of an SGF file.
 *
 * @param skipped the faults of syntax that were passed over
 */
public record SgfGame(SgfNode root, List<String> skipped, Notation notation) implements Found {
  private static final Pattern SIZE = Pattern.compile("(\\d{1,4})(?:\\s*[:xX]\\s*(\\d{1,4}))?");
  private static final Pattern GO_RULES =
      Pattern.compile(
          "(?i)(japanese|jp|chinese|cn|korean|aga|bga|ing|goe|nz|new.?zealand|tromp.*)\\b.*");
  private static final int MAX_NOTES = 20;

  @Override
  public String info(Info info) {
    return first(info.id());
  }

  @Override
  public GameRecord record() {
    String stated = root.get("SZ").orElse("").strip();
    return stated.isEmpty()
        ? notation.onLikelyBoard(this::record)
        : record(Lines.at("line " + root.line(), () -> size(stated)));
  }

  @Override
  public GameTree tree() {
    return SgfTrees.whole(root, record().size());
  }

  /** The nodes as they were read, down to the order of their properties. */
  @Override
  public SgfNode sgf() {
    return Sgf.stamped(root, record().size());
  }

  @Override
  public boolean hasVariations() {
    return root.mainLine().stream().anyMatch(node -> node.children().size() > 1);
  }

  /** GM[1] alone is no sign, since many gomoku programs write it, and editors add KM[0]. */
  @Override
  public Optional<String> signOfGo() {
    if (!first("GM").strip().matches("1?") || RuleNames.recognise(first("RU")) != null) {
      return Optional.empty();
    }
    if (first("KM").chars().anyMatch(c -> c >= '1' && c <= '9')) {
      return Optional.of("it has a komi of " + Lines.quote(first("KM")));
    }
    if (first("HA").strip().matches("[1-9]\\d?")) {
      return Optional.of("it has a handicap of " + first("HA").strip());
    }
    return GO_RULES.matcher(first("RU").strip()).matches()
        ? Optional.of("its rules are " + Lines.quote(first("RU")))
        : Optional.empty();
  }

  private GameRecord record(Size size) {
    List<String> notes = new ArrayList<>(skipped);
    GameTree line = SgfTrees.mainLine(root, size, notation.rows(), notes::add);
    return GameRecord.of(line, this::info, notes.stream().limit(MAX_NOTES).toList());
  }

  private String first(String id) {
    return root.get(id)
        .or(() -> root.mainLine().stream().flatMap(node -> node.get(id).stream()).findFirst())
        .orElse("");
  }

  private static Size size(String value) {
    Matcher matcher = SIZE.matcher(value);
    if (!matcher.matches()) {
      throw new IllegalArgumentException(Lines.quote(value) + " is not a board size such as 15");
    }
    int width = Integer.parseInt(matcher.group(1));
    return new Size(width, matcher.group(2) == null ? width : Integer.parseInt(matcher.group(2)));
  }
}
