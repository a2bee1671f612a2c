package tengen.referee.run;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tengen.rules.Grid;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Size;
import tengen.rules.Symmetry;

/** The openings of a run that names no file. docs/referee.md says how they were made. */
final class BuiltInOpenings {
  static final int COUNT = 5000;

  /** The side of the board on which they were chosen, and found unlike each other. */
  private static final int HOME_SIDE = 15;

  private static final int FILLER_STONES = 4;

  /** What earlier releases played. Runs that began with these go on with them. */
  private static final String FIRST_BOOK =
      """
      c1e2e1c4 b1b2c1d4 b4c4b2d4 b5b4b3c3 d1d3b3c2 a4c4c3d3 d1b3a5c4 b3e4c3c4
      a2b2b3d4 c1d4b5b3 b5d4d1d2 c3d4a2d1 b3d4a3b4 e1c2b1d2 d3e4a2d2 c2c5b4e2
      a2c3b2c2 e1b2a3c3 c2d4a5b4 d1e2b3e3 a3c2e1d3 b1c2a4e4 a3b4e1a4 d3b4a2e2
      """;

  private BuiltInOpenings() {}

  static List<List<Point>> firstBook(Size size) {
    int margin = Math.min(1, (size.width() - Size.MIN_SIDE) / 2);
    Symmetry shift = new Symmetry(0, margin, margin);
    return parse(FIRST_BOOK).map(stones -> stones.stream().map(shift::apply).toList()).toList();
  }

  /**
   * They lean on the first corner, and so suit a larger board too. Where some do not fit, random
   * ones make up the number.
   *
   * @param moveCap each has fewer stones than this, unless it is 0
   */
  static List<List<Point>> forBoard(Size size, int moveCap) throws IOException {
    List<List<Point>> fitting;
    try (InputStream in = BuiltInOpenings.class.getResourceAsStream("openings.txt")) {
      fitting =
          parse(new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.US_ASCII))
              .filter(stones -> moveCap == 0 || stones.size() < moveCap)
              .toList();
    }
    if (size.width() >= HOME_SIDE && fitting.size() == COUNT) {
      return fitting;
    }
    List<Symmetry> symmetries = Symmetry.ofPosition(new Grid(size));
    Set<List<Integer>> shapes = new HashSet<>();
    return Stream.concat(fitting.stream(), scattered(size))
        .filter(stones -> stones.stream().allMatch(size::contains))
        .filter(stones -> isNew(stones, symmetries, shapes))
        .limit(COUNT)
        .toList();
  }

  /** The smallest board has over 9,000 of these that are unlike each other. */
  private static Stream<List<Point>> scattered(Size size) {
    int side = Math.min(size.width(), Size.MIN_SIDE + 1);
    Random random = new Random(1);
    return Stream.generate(
        () ->
            Stream.generate(() -> new Point(random.nextInt(side), random.nextInt(side)))
                .distinct()
                .limit(FILLER_STONES)
                .toList());
  }

  private static boolean isNew(
      List<Point> stones, List<Symmetry> symmetries, Set<List<Integer>> shapes) {
    List<List<Integer>> images = new ArrayList<>();
    for (Symmetry symmetry : symmetries) {
      images.add(
          IntStream.range(0, stones.size())
              .mapToObj(i -> 2 * symmetry.apply(stones.get(i)).hashCode() + i % 2)
              .sorted()
              .toList());
    }
    return images.stream().noneMatch(shapes::contains) && shapes.add(images.get(0));
  }

  private static Stream<List<Point>> parse(String text) {
    return Stream.of(text.strip().split("\\s+")).map(Pos::parse);
  }
}
