package tengen.play.text;

import java.util.Arrays;
import java.util.List;

/**
 * A paragraph of the help, whose words are under {@code help.ID}. In a diagram X is Black, O is
 * White, and * is the point that the paragraph is about.
 */
public enum HelpTopic {
  FREESTYLE(Section.RULES, ".........", "..OO.O...", ".XXX*XX..", "...O..O..", "........."),
  STANDARD(Section.RULES, ".........", "...OO....", ".OXXXX*..", "....O....", "........."),
  RENJU(Section.RULES),
  PASS(Section.RULES),
  CARO(Section.RULES, ".........", "....O....", ".OXXXX*O.", "...O.....", "........."),
  CARO5(Section.RULES),
  DOUBLE_THREE(Section.FOULS, ".......", "....X..", "....X..", "..XX*..", ".......", "......."),
  DOUBLE_FOUR(Section.FOULS, "....O..", "....X..", "....X..", "....X..", "OXXX*..", "......."),
  OVERLINE(Section.FOULS, "........", ".XXX*XX.", "........"),
  CLAIM(Section.FOULS),
  CENTRE(
      Section.OPENINGS,
      ".......",
      ".*****.",
      ".**O**.",
      ".**X**.",
      ".*****.",
      ".*****.",
      "......."),
  RIF(Section.OPENINGS),
  SWAP2(Section.OPENINGS),
  YAMAGUCHI(Section.OPENINGS),
  SOOSYRV8(Section.OPENINGS),
  TARAGUCHI10(Section.OPENINGS),
  FOUR(Section.TERMS, "........", ".OXXXX*.", "........"),
  OPEN_FOUR(Section.TERMS, "........", ".*XXXX*.", "........"),
  OPEN_THREE(Section.TERMS, ".........", "..*XXX*..", "........."),
  BROKEN_THREE(Section.TERMS, "........", "..XX*X..", "........"),
  FOUR_THREE(Section.TERMS, ".......", "....X..", "....X..", "OXXX*..", ".......", "......."),
  VCF(Section.TERMS),
  VCT(Section.TERMS);

  /** A page of the help. */
  public enum Section {
    RULES,
    FOULS,
    OPENINGS,
    TERMS;

    public List<HelpTopic> topics() {
      return Arrays.stream(HelpTopic.values()).filter(topic -> topic.section == this).toList();
    }
  }

  private final Section section;
  private final List<String> diagram;

  HelpTopic(Section section, String... diagram) {
    this.section = section;
    this.diagram = List.of(diagram);
  }

  public Text title() {
    return Text.of("help." + Text.id(this) + ".title");
  }

  public Text body() {
    return Text.of("help." + Text.id(this));
  }

  /** Rows of equal length; none if the paragraph has no diagram. */
  public List<String> diagram() {
    return diagram;
  }
}
