package tengen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Holds the build to the list of what release 0.1.0 made public. */
class ReleasedApiTest {
  static String list() throws IOException {
    try (InputStream in = ReleasedApiTest.class.getResourceAsStream("released-api.txt")) {
      return new String(in.readAllBytes(), UTF_8).replace("\r", "");
    }
  }

  @Test
  void everythingReleasedIsStillThere() throws IOException {
    assertTrue(list().contains("tengen.rules.Judge\n"));
    assertEquals(List.of(), breaks(list()));
  }

  @Test
  void theCheckSeesWhatIsGoneChangedOrNewlyDemanded() {
    String list = "tengen.Gone\n  class\n\ntengen.rules.Point\n  x(): int\n  y(): long\n\n";
    assertEquals(List.of("tengen.Gone is gone", "tengen.rules.Point lost y(): long"), breaks(list));
    assertEquals(List.of("tengen.Signatures lost class"), breaks("tengen.Signatures\n  class\n"));
    assertEquals(
        List.of("tengen.records.TextFiles$Content now demands"),
        breaks("tengen.records.TextFiles$Content\n  interface\n").stream()
            .map(line -> line.substring(0, line.indexOf(" abstract")))
            .toList());
  }

  /** The list has a paragraph for each class: its name, then its {@link Signatures}. */
  private static List<String> breaks(String list) {
    List<String> breaks = new ArrayList<>();
    for (String paragraph : list.split("\n\n")) {
      List<String> lines = paragraph.lines().map(String::strip).toList();
      String name = lines.get(0);
      if (name.startsWith("#")) {
        continue;
      }
      try {
        Set<String> now =
            Signatures.of(Class.forName(name, false, ReleasedApiTest.class.getClassLoader()));
        lines.stream()
            .skip(1)
            .filter(line -> !now.contains(line) && !now.contains(line.replace("abstract ", "")))
            .forEach(line -> breaks.add(name + " lost " + line));
        now.stream()
            .filter(line -> line.startsWith("abstract ") && !lines.contains(line))
            .forEach(line -> breaks.add(name + " now demands " + line));
      } catch (ClassNotFoundException e) {
        breaks.add(name + " is gone");
      }
    }
    return breaks;
  }
}
