package tengen.play.web;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tengen.game.Step;
import tengen.game.tree.Mark;
import tengen.game.tree.Node;
import tengen.play.session.Setup;
import tengen.play.session.Sitting;
import tengen.play.session.Stop;
import tengen.play.session.Table;
import tengen.play.text.Refusal;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Rule;
import tengen.rules.Stone;
import tengen.search.Level;

/**
 * Something that a page does to the sitting.
 *
 * @param node the one that it concerns; for a step, the one that the page showed, if that matters
 * @param text a step, a comment, a label, a rule, a colour or moves, as the action needs
 */
record Action(
    @Nullable String action,
    @Nullable Integer node,
    @Nullable String text,
    @Nullable String point,
    @Nullable Integer level) {

  void applyTo(Table table, NodeIds ids) {
    switch (String.valueOf(action)) {
      case "undo" -> table.browse(Sitting::undo);
      case "redo" -> table.browse(Sitting::redo);
      case "resume" -> table.browse(Sitting::resume);
      case "goto" -> table.browse(sitting -> sitting.goTo(target(ids)));
      case "first", "back", "forward", "last", "up", "down" ->
          table.browse(sitting -> sitting.goTo(neighbour(sitting)));
      case "decline" -> table.decline();
      default -> table.change(change(ids));
    }
  }

  private Consumer<Sitting> change(NodeIds ids) {
    return switch (String.valueOf(action)) {
      case "accept" -> sitting -> {};
      case "step" -> where(ids, sitting -> sitting.enter(step(sitting)));
      case "line" -> where(ids, sitting -> sitting.tryLine(Pos.parse(words())));
      case "delete" -> where(ids, Sitting::delete);
      case "restore" -> Sitting::restore;
      case "promote" -> Sitting::promote;
      case "playOn" -> sitting -> sitting.playOn(players(sitting));
      case "swap" -> Sitting::swapPlayers;
      case "resign" -> sitting -> sitting.resign(colour());
      case "rule" -> sitting -> sitting.setRule(Rule.parse(words()));
      case "comment" ->
          sitting -> sitting.study().annotate(target(ids), at -> at.setComment(words()));
      case "label" -> sitting -> sitting.study().label(target(ids), spot(), words());
      case "mark" -> sitting -> sitting.study().mark(target(ids), spot(), mark());
      default -> throw new Refusal("error.request");
    };
  }

  /** What was meant for a position that has passed, as a second click is, does nothing. */
  private Consumer<Sitting> where(NodeIds ids, Consumer<Sitting> change) {
    return sitting -> {
      if (node == null || node == ids.of(sitting.study().here().node())) {
        change.accept(sitting);
      }
    };
  }

  private Node target(NodeIds ids) {
    return ids.find(Objects.requireNonNullElse(node, 0));
  }

  private Node neighbour(Sitting sitting) {
    List<Stop> line = sitting.study().line();
    int cursor = sitting.study().cursor();
    return switch (String.valueOf(action)) {
      case "first" -> line.get(0).node();
      case "back" -> line.get(Math.max(0, cursor - 1)).node();
      case "forward" -> line.get(Math.min(line.size() - 1, cursor + 1)).node();
      case "last" -> line.get(line.size() - 1).node();
      default -> sibling(line.get(cursor).node(), "up".equals(action) ? -1 : 1);
    };
  }

  /** The next variation at the last fork before this node. */
  private static Node sibling(Node from, int direction) {
    for (Node at = from; at.parent().isPresent(); at = at.parent().get()) {
      List<Node> others = at.parent().get().children();
      if (others.size() > 1) {
        return others.get(Math.floorMod(others.indexOf(at) + direction, others.size()));
      }
    }
    return from;
  }

  /** A page may place a stone or make a choice, but not declare the game won. */
  private Step step(Sitting sitting) {
    Step step = Step.parse(words());
    if (step.point() == null && !sitting.state().options().contains(step)) {
      throw new Refusal("objection.no_such_choice");
    }
    return step;
  }

  /** The players as they are, unless a colour is named for the person. */
  private Setup players(Sitting sitting) {
    Setup setup = sitting.setup();
    if (text == null) {
      return setup;
    }
    return setup
        .withPersonIn(sitting.state().seatOf(colour()))
        .withLevel(level == null ? setup.level() : Level.of(level));
  }

  private Stone colour() {
    return Stone.valueOf(words().toUpperCase(Locale.ROOT));
  }

  private @Nullable Mark mark() {
    return words().isEmpty() ? null : Mark.valueOf(words().toUpperCase(Locale.ROOT));
  }

  private Point spot() {
    return Point.parse(String.valueOf(point));
  }

  private String words() {
    return Objects.requireNonNullElse(text, "");
  }
}
