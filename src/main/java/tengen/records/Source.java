package tengen.records;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tengen.rules.Size;

/**
 * The games of a file.
 *
 * @param trees the whole tree of each game if the file is SGF, and otherwise empty
 */
record Source(List<GameRecord> games, List<SgfNode> trees) {

  static Source read(Path file, @Nullable Size size) throws IOException {
    String text = TextFiles.read(file);
    return Lines.at(file.toString(), () -> parse(text, String.valueOf(file.getFileName()), size));
  }

  static Source parse(String text, String fileName, @Nullable Size size) {
    return switch (Format.detect(text, fileName)) {
      case POS -> new Source(PosGames.parse(text, size), List.of());
      case PSQ -> new Source(List.of(Psq.parse(text, fileName)), List.of());
      case SGF -> {
        List<SgfNode> trees = Sgf.parse(text);
        yield new Source(trees.stream().map(root -> SgfMainLine.read(root, size)).toList(), trees);
      }
    };
  }
}
