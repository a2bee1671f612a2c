package tengen.records.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tengen.game.tree.GameTree;
import tengen.game.tree.Info;
import tengen.records.GameRecord;
import tengen.records.formats.RuleNames;
import tengen.records.text.Lines;
import tengen.records.text.RecordException;
import tengen.rules.Rule;

/**
 * One game of a {@link GameSource}. Its number and info cost nothing. Its moves are read when they
 * are asked for, and bad ones are refused then, by a {@link RecordException} with file and cause.
 */
public final class Entry {
  private final int number;
  private final String file;
  private final Found found;
  private final @Nullable Rule rule;
  private final List<String> notes;

  Entry(int number, String file, Found found, @Nullable Rule rule, List<String> notes) {
    this.number = number;
    this.file = file;
    this.found = found;
    this.rule = rule;
    this.notes = notes;
  }

  /** Counted from one. */
  public int number() {
    return number;
  }

  /** One line of printable text; empty if the record does not say. */
  public String info(Info info) {
    return Lines.printable(found.info(info)).strip();
  }

  /** The same game under a rule that the user has given; null changes nothing. */
  public Entry withRule(@Nullable Rule given) {
    return given == null ? this : new Entry(number, file, found, given, notes);
  }

  /** The main line. Its repairs are all that the user should be told of the reading. */
  public GameRecord record() {
    Optional<String> go = found.signOfGo();
    if (go.isPresent() && rule == null) {
      String cause = "this is a game of Go (%s); to open it all the same, give --rule";
      throw RecordException.at(
          file, new RecordException(RecordException.Kind.GO, cause.formatted(go.get())));
    }
    return recordEvenOfGo();
  }

  /**
   * A new tree with all that the record holds. Only its main line has been checked: a variation may
   * play on a stone.
   */
  public GameTree tree() {
    record();
    GameTree tree = Lines.at(file, found::tree);
    return rule == null || rule == RuleNames.recognise(tree.info(Info.RULE))
        ? tree
        : tree.setInfo(Info.RULE, rule.label());
  }

  public GameRecord recordEvenOfGo() {
    GameRecord record = Lines.at(file, found::record);
    List<String> all = new ArrayList<>(notes);
    found.signOfGo().ifPresent(sign -> all.add("this looks like a game of Go: " + sign));
    all.addAll(record.repairs());
    return (rule == null ? record : record.withRule(rule)).withRepairs(all);
  }

  Entry noted(String note) {
    return new Entry(
        number, file, found, rule, Stream.concat(notes.stream(), Stream.of(note)).toList());
  }

  Found found() {
    return found;
  }
}
