package tengen;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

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
                .allowEmptyShould(true)
                .check(SOURCE));
  }

  @Test
  void everyClassIsInAListedPackage() {
    classes().should().resideInAnyPackage(packages(all())).check(SOURCE);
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
