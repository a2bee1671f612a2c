package tengen;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tengen.rules.Internal;

class ArchitectureTest {
  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("tengen");

  /** What each package may import; cli may import all. */
  private static final Map<String, List<String>> ALLOWED =
      Map.ofEntries(
          Map.entry("rules", List.of()),
          Map.entry("game", List.of("rules")),
          Map.entry("records", List.of("game", "rules")),
          Map.entry("stats", List.of("rules")),
          Map.entry("protocol", List.of("rules")),
          Map.entry("board", List.of("rules")),
          Map.entry("solver", List.of("board", "rules")),
          Map.entry("eval", List.of("board", "rules")),
          Map.entry("search", List.of("eval", "solver", "board", "rules")),
          Map.entry("player", List.of("search", "eval", "board", "game", "rules")),
          Map.entry(
              "brain", List.of("protocol", "player", "search", "eval", "board", "game", "rules")),
          Map.entry("referee", List.of("protocol", "records", "stats", "game", "rules")),
          Map.entry(
              "play",
              List.of("player", "search", "solver", "eval", "board", "records", "game", "rules")),
          Map.entry(
              "train",
              List.of("player", "search", "eval", "board", "records", "stats", "game", "rules")));

  /** Which of the other subpackages of its package each subpackage may import. */
  private static final Map<String, List<String>> SIBLINGS =
      Map.ofEntries(
          Map.entry("game.opening", List.of()),
          Map.entry("game.tree", List.of()),
          Map.entry("records.text", List.of()),
          Map.entry("records.formats", List.of("text")),
          Map.entry("records.sgf", List.of("formats", "text")),
          Map.entry("records.match", List.of("formats", "text")),
          Map.entry("records.source", List.of("match", "sgf", "formats", "text")),
          Map.entry("protocol.manager", List.of()),
          Map.entry("referee.driver", List.of()),
          Map.entry("referee.results", List.of()),
          Map.entry("referee.report", List.of("results")),
          Map.entry("referee.run", List.of("driver", "report", "results")),
          Map.entry("referee.check", List.of("driver")),
          Map.entry("play.text", List.of()),
          Map.entry("play.analysis", List.of()),
          Map.entry("play.session", List.of("analysis", "text")),
          Map.entry("play.terminal", List.of("session", "analysis", "text")),
          Map.entry("play.web", List.of("session", "analysis", "text")),
          Map.entry("play.guest", List.of("web", "session", "text")),
          Map.entry("train.data", List.of()),
          Map.entry("train.curve", List.of()),
          Map.entry("train.selfplay", List.of("data")),
          Map.entry("train.fit", List.of("data")),
          Map.entry("train.feed", List.of("fit", "data")));

  private static String[] packages(Stream<String> names) {
    return names.map(name -> "tengen." + name + "..").toArray(String[]::new);
  }

  private static Stream<String> all() {
    return Stream.concat(ALLOWED.keySet().stream(), Stream.of("cli"));
  }

  @Test
  void eachPackageImportsOnlyItsRow() {
    ALLOWED.forEach(
        (name, allowed) ->
            noClasses()
                .that()
                .resideInAPackage("tengen." + name + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                    packages(all().filter(p -> !p.equals(name) && !allowed.contains(p))))
                .check(SOURCE));
  }

  @Test
  void everyClassIsInAListedPackage() {
    String[] listed =
        Stream.concat(all(), SIBLINGS.keySet().stream())
            .map(name -> "tengen." + name)
            .toArray(String[]::new);
    classes().should().resideInAnyPackage(listed).check(SOURCE);
  }

  @Test
  void eachSubpackageImportsOnlyItsRow() {
    SIBLINGS.forEach(
        (name, allowed) -> {
          String parent = name.substring(0, name.indexOf('.') + 1);
          Stream<String> barred =
              SIBLINGS.keySet().stream()
                  .filter(other -> other.startsWith(parent) && !other.equals(name))
                  .filter(other -> !allowed.contains(other.substring(parent.length())));
          noClasses()
              .that()
              .resideInAPackage("tengen." + name)
              .should()
              .dependOnClassesThat()
              .resideInAnyPackage(packages(barred))
              .check(SOURCE);
        });
  }

  @Test
  void aNameMeansOneClass() {
    Set<String> names = new HashSet<>();
    List<String> repeated =
        SOURCE.stream()
            .filter(type -> type.isTopLevelClass() && !type.isAnnotatedWith(Deprecated.class))
            .map(JavaClass::getSimpleName)
            .filter(name -> !name.equals("package-info") && !names.add(name))
            .toList();
    assertEquals(List.of(), repeated);
  }

  @Test
  void aClassJoinsTheApiOnlyOnPurpose() throws IOException {
    List<String> released = ReleasedApiTest.list().lines().toList();
    assertEquals(
        List.of(
            "tengen.protocol.manager.BrainLines",
            "tengen.records.GameRecord$Pass",
            "tengen.records.TextFiles$Content",
            "tengen.rules.Internal",
            "tengen.rules.Rows",
            "tengen.search.Tunable"),
        SOURCE.stream()
            .filter(ArchitectureTest::isApi)
            .map(JavaClass::getName)
            .filter(name -> !released.contains(name))
            .sorted()
            .toList(),
        "a class that is public only to cross a package must be marked @Internal");
  }

  private static boolean isApi(JavaClass type) {
    return type.getModifiers().contains(JavaModifier.PUBLIC)
        && !type.isAnnotatedWith(Internal.class)
        && !type.getPackage().isAnnotatedWith(Internal.class)
        && type.getEnclosingClass().map(ArchitectureTest::isApi).orElse(true);
  }

  @Test
  void onlyOuterPackagesLog() {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages(Stream.of("brain", "referee", "play", "train", "cli")))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.slf4j..", "ch.qos.logback..")
        .check(SOURCE);
  }

  @Test
  void noStaticIsMutable() {
    fields().that().areStatic().should().beFinal().check(SOURCE);
  }
}
