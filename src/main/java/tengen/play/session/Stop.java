package tengen.play.session;

import java.util.Optional;
import tengen.game.GameRules;
import tengen.game.GameState;
import tengen.game.Ply;
import tengen.game.Step;
import tengen.game.tree.Node;
import tengen.game.tree.Placement;
import tengen.game.tree.Playback;
import tengen.rules.Position;
import tengen.rules.Stone;

/**
 * A node of a tree, with the game as it stands there. Records take liberties that a game would
 * refuse, so a side may move twice and play may go on after an end.
 */
public record Stop(Node node, GameState state) {
  /** Holds a step that is neither a stone nor a pass. */
  static final String STEP = "TGS";

  static Stop root(Node root, GameRules rules) {
    return enter(GameState.start(rules), root);
  }

  /** What happens at a node; empty if it only edits the board or comments. */
  public static Optional<Step> step(Node node) {
    return node.ply()
        .map(ply -> ply.point() == null ? Step.PASS : Step.at(ply.point()))
        .or(() -> node.property(STEP).map(Step::parse));
  }

  /** The stop at a child; one that cannot be played is refused with the cause. */
  public Stop next(Node child) {
    return enter(state, child);
  }

  /** The stop after a step, at the child that holds it or else at a new last one. */
  Stop take(Step step) {
    GameState after = state.after(step);
    if (after.plies().size() > state.plies().size()) {
      Ply ply = after.plies().get(state.plies().size());
      return next(node.play(ply));
    }
    String name = step.toString();
    return next(
        node.children().stream()
            .filter(child -> child.property(STEP).filter(name::equals).isPresent())
            .findFirst()
            .orElseGet(() -> node.add(null).setProperty(STEP, name)));
  }

  private static Stop enter(GameState before, Node node) {
    GameState state = node.placement().equals(Placement.NONE) ? before : edited(before, node);
    Optional<Step> step = step(node);
    if (step.isEmpty()) {
      return new Stop(node, state);
    }
    Stone mover = node.ply().map(Ply::stone).orElse(state.toMove());
    if (mover != state.toMove()) {
      state = state.edited(state.position().grid(), mover);
    }
    return new Stop(node, (state.isOver() ? state.resumed() : state).after(step.get()));
  }

  private static GameState edited(GameState before, Node node) {
    GameRules rules = before.rules();
    Playback playback = new Playback(rules.size());
    node.parent().ifPresent(parent -> parent.path().forEach(playback::enter));
    playback.enter(new Node(null).setPlacement(node.placement()));
    Position position = playback.position(rules.rule());
    Optional<Stone> nextMover =
        node.children().stream().findFirst().flatMap(Node::ply).map(Ply::stone);
    return before.edited(
        position.grid(),
        node.placement().toMove() == null
            ? nextMover.orElse(position.toMove())
            : position.toMove());
  }
}
