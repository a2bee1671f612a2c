package tengen.records.formats;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tengen.rules.Rule;

/** The names by which other programs' files give a rule. */
public final class RuleNames {
  /** Opening rules that are only played in renju. */
  private static final List<String> RENJU_OPENINGS =
      List.of("rif", "sakata", "soosyrv", "soosõrv", "taraguchi", "tarannikov", "yamaguchi");

  private RuleNames() {}

  /** The rule that a protocol code, a Gomocup league or a name stands for; null if unknown. */
  public static @Nullable Rule recognise(String text) {
    String name = text.strip().toLowerCase(Locale.ROOT);
    for (Rule rule : Rule.values()) {
      if (name.equals(rule.label()) || name.equals(String.valueOf(rule.code()))) {
        return rule;
      }
    }
    for (Rule rule : Rule.values()) {
      if (name.startsWith(rule.label())) {
        return rule;
      }
    }
    if (name.startsWith("fastgame")) {
      return Rule.FREESTYLE;
    }
    return RENJU_OPENINGS.stream().anyMatch(name::startsWith) ? Rule.RENJU : null;
  }
}
