package tengen;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MethodSizeTest {
  /** HotSpot never compiles a method with more bytecodes than this. */
  private static final int HUGE_METHOD = 8000;

  @ParameterizedTest
  @ValueSource(strings = {"board", "eval", "search", "solver"})
  void everyHotMethodCanBeCompiled(String name) throws IOException {
    StringWriter listing = new StringWriter();
    try (Stream<Path> files = Files.list(Path.of("target/classes/tengen", name))) {
      Stream<String> classes = files.map(Path::toString).filter(file -> file.endsWith(".class"));
      String[] arguments = Stream.concat(Stream.of("-c", "-p"), classes).toArray(String[]::new);
      PrintWriter out = new PrintWriter(listing);
      ToolProvider.findFirst("javap").orElseThrow().run(out, out, arguments);
    }
    int largest =
        Pattern.compile("(?m)^ +(\\d+): [a-z]")
            .matcher(listing.toString())
            .results()
            .mapToInt(match -> Integer.parseInt(match.group(1)))
            .max()
            .orElseThrow();
    assertTrue(largest < HUGE_METHOD, largest + " bytecodes");
  }
}
