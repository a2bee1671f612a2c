package tengen.records.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tengen.game.tree.GameTree;
import tengen.game.tree.Info;
import tengen.records.GameRecord;
import tengen.records.Sgf;
import tengen.records.SgfNode;
import tengen.records.formats.Draft;
import tengen.records.sgf.SgfTrees;
import tengen.rules.Rows;

/** A game as its format's reader leaves it: not yet checked, and ready to be seen in each way. */
public interface Found {
  /** Empty if the record does not say. */
  String info(Info info);

  /** The main line; a bad move is refused with its place and cause. */
  GameRecord record();

  /** A new tree of the whole game. Only what {@link #record} accepts may be asked for. */
  GameTree tree();

  default SgfNode sgf() {
    return SgfTrees.write(tree());
  }

  default boolean hasVariations() {
    return false;
  }

  /** The game's own number, if its format gives it one. */
  default int number() {
    return Draft.IN_ORDER;
  }

  /** What shows it to be a game of Go, if anything does. */
  default Optional<String> signOfGo() {
    return Optional.empty();
  }

  /** A game of one line, which was checked as it was read. */
  record Plain(GameRecord record) implements Found {
    @Override
    public String info(Info info) {
      return switch (info) {
        case BLACK -> record.header().black();
        case WHITE -> record.header().white();
        case RESULT -> record.header().result();
        case RULE -> record.rule() == null ? "" : record.rule().label();
        default -> "";
      };
    }

    @Override
    public GameTree tree() {
      return SgfTrees.whole(sgf(), record.size());
    }

    @Override
    public SgfNode sgf() {
      return Sgf.tree(record);
    }
  }

  /** A game of one of the other programs' formats. */
  record Drafted(Draft draft, Rows rows) implements Found {
    @Override
    public String info(Info info) {
      return draft.info().getOrDefault(info, "");
    }

    @Override
    public int number() {
      return draft.number();
    }

    @Override
    public GameRecord record() {
      List<String> notes = new ArrayList<>();
      GameTree tree = informed(draft.body().read(notes::add));
      try {
        return GameRecord.of(tree, tree::info, notes);
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(
            rows.reword(String.valueOf(e.getMessage()), tree.size()), e);
      }
    }

    @Override
    public GameTree tree() {
      return informed(draft.body().read(note -> {}));
    }

    @Override
    public boolean hasVariations() {
      return tree().hasVariations();
    }

    private GameTree informed(GameTree tree) {
      for (Info info : Info.values()) {
        if (!info(info).isEmpty()) {
          tree.root().setProperty(info.id(), info(info));
        }
      }
      return tree;
    }
  }
}
