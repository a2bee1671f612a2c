package tengen.play.terminal;

import java.util.List;
import tengen.game.tree.Node;
import tengen.play.session.Exports;
import tengen.play.session.Narrator;
import tengen.play.session.Sitting;
import tengen.play.session.Stop;
import tengen.play.text.Refusal;
import tengen.play.text.Text;
import tengen.rules.Point;
import tengen.rules.Rule;

/** The commands that go through a tree of variations and edit it. */
final class StudyCommands {
  private StudyCommands() {}

  /** Says whether the line was one of them. */
  static boolean obey(TypedLine typed, Sitting sitting, Screen screen) {
    Node here = sitting.study().here().node();
    switch (typed.word()) {
      case "go" -> sitting.goTo(afterMove(sitting, typed.number()));
      case "lines" -> typed.bare(() -> screen.variations(sitting));
      case "line" -> sitting.goTo(variation(here, typed.number()));
      case "promote" -> {
        typed.bare(sitting::promote);
        screen.say("study.promoted");
      }
      case "delete" -> {
        typed.bare(sitting::delete);
        screen.say("terminal.deleted");
      }
      case "restore" -> typed.bare(sitting::restore);
      case "comment" -> comment(typed, sitting, screen);
      case "label" -> label(TypedLine.of(typed.rest()), sitting, screen);
      case "rule" -> {
        sitting.setRule(typed.oneOf(Rule.class));
        screen.say(Narrator.summary(sitting));
      }
      case "copy" -> typed.bare(() -> copy(sitting, screen));
      default -> {
        return false;
      }
    }
    return true;
  }

  /** The node of the present line at which this move was played. */
  private static Node afterMove(Sitting sitting, int number) {
    return sitting.study().line().stream()
        .filter(stop -> stop.state().plies().size() == number)
        .map(Stop::node)
        .findFirst()
        .orElseThrow(() -> new Refusal("error.noMove", number));
  }

  private static Node variation(Node parent, int number) {
    List<Node> children = parent.children();
    if (number < 1 || number > children.size()) {
      throw new Refusal("error.noLine", number);
    }
    return children.get(number - 1);
  }

  /** Adds to a comment, since a console cannot edit one; a dash alone takes it away. */
  private static void comment(TypedLine typed, Sitting sitting, Screen screen) {
    Node here = sitting.study().here().node();
    if (!typed.rest().isEmpty()) {
      String text = typed.rest().equals("-") ? "" : (here.comment() + "\n" + typed.rest()).strip();
      sitting.study().annotate(here, node -> node.setComment(text));
    }
    screen.say(Text.plain(here.comment()));
  }

  private static void label(TypedLine rest, Sitting sitting, Screen screen) {
    Point point = screen.meant(Point.parse(rest.word()));
    sitting.study().label(sitting.study().here().node(), point, rest.rest());
    screen.say("terminal.label", point, rest.rest());
  }

  private static void copy(Sitting sitting, Screen screen) {
    Exports.all(sitting, screen.rows())
        .forEach(copy -> screen.say("terminal.label", copy.name(), copy.text()));
  }
}
