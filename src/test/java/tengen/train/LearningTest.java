package tengen.train;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tengen.eval.Network;
import tengen.train.curve.Measurement;
import tengen.train.data.GameFile;
import tengen.train.data.PlayedGame;

class LearningTest {
  private static final Curriculum SMALL = new Curriculum(6, 50, 1, 2, 0.5, 0.002, 2, 1);

  @TempDir Path directory;
  private final List<String> lines = new ArrayList<>();

  private Learning learning(int threads) {
    return new Learning(directory, SMALL, threads, () -> false, lines::add);
  }

  private Path file(String name) {
    return directory.resolve(name);
  }

  private List<Integer> numbers(int generation) throws IOException {
    List<PlayedGame> games = new ArrayList<>();
    for (Path file : new RunDirectory(directory).games(generation, generation)) {
      games.addAll(TrainingFiles.games(file));
    }
    return games.stream().map(PlayedGame::number).sorted().toList();
  }

  @Test
  void aRunKilledBetweenAnyTwoOfItsFilesEndsTheSame() throws IOException {
    List<String> order =
        List.of("g1.games", "g1.net.checkpoint", "g1.net", "g1.json", "best.net", "g1.result");
    assertTrue(learning(1).run(Network.builtIn(), 1));
    Map<String, byte[]> whole = new HashMap<>();
    for (String name : order) {
      whole.put(name, Files.readAllBytes(file(name)));
    }
    for (int written : new int[] {0, 2, 3, 4, 5}) {
      for (String name : order.subList(written, order.size())) {
        Files.delete(file(name));
      }
      if (written == 0) {
        Files.write(file("g1.games"), Arrays.copyOf(whole.get("g1.games"), 900));
      }
      learning(1).run(Network.builtIn(), 1);
      for (String name : List.of("g1.games", "g1.net", "best.net", "g1.result")) {
        assertArrayEquals(whole.get(name), Files.readAllBytes(file(name)), name + " " + written);
      }
    }
  }

  @Test
  void aDirectoryThatFormatOneLeftWithoutItsResultGoesOn() throws IOException {
    TrainingFiles.released("g1.games", directory);
    TrainingFiles.released("g1.net.checkpoint", directory);
    Files.copy(TrainingFiles.released("g1.net", directory), file("best.net"));
    learning(2).run(Network.builtIn(), 3);

    List<Measurement> curve = new RunDirectory(directory).measurements(9);
    assertEquals(List.of(1, 2, 3), curve.stream().map(Measurement::generation).toList());
    assertEquals(new RunDirectory(directory).positions(1, 3), curve.get(2).positions());
    assertEquals(IntStream.range(0, 6).boxed().toList(), numbers(3));
    assertTrue(Network.read(file("g2.net")).origin().contains("--from g1.net.checkpoint"));
    assertFalse(Network.read(file("g3.net")).origin().contains("g1.games"));
    assertTrue(Files.exists(file("g3.net.checkpoint")) && !Files.exists(file("g2.net.checkpoint")));
    String page = Files.readString(file("curve.html"));
    assertEquals(3, page.split("<tr><td>", -1).length - 1);
    assertTrue(page.contains("<circle") && !page.contains("NaN"), page);
  }

  @Test
  void shardsAndChangedSettingsFeedOneGenerationAndNoGameIsPlayedTwice() throws IOException {
    learning(1).playShard(Network.builtIn(), 2, 3);
    assertEquals(List.of(1, 4), numbers(1));
    AtomicInteger asked = new AtomicInteger();
    Curriculum other = new Curriculum(6, 60, 1, 2, 0.5, 0.002, 2, 1);
    new Learning(directory, other, 1, () -> asked.incrementAndGet() > 3, lines::add)
        .run(Network.builtIn(), 5);
    assertEquals(List.of(0, 1, 2, 4), numbers(1));
    assertFalse(Files.exists(file("g1.net")));

    learning(2).run(Network.builtIn(), 1);
    assertEquals(List.of(0, 1, 2, 3, 4, 5), numbers(1));
    String origin = Network.read(file("g1.net")).origin();
    assertTrue(origin.contains("g1.2.games g1.2of3.games g1.games (6 games"), origin);
  }

  @Test
  void aClearlyWeakerNetworkIsNotKept() throws IOException {
    Network weak = Network.read(TrainingFiles.released("g1.net", directory));
    Generations generations = new Generations(directory, 2, 100, 1, 1, 0.002, 14, 1);
    assertFalse(generations.next(Network.builtIn(), lines::add));
    assertArrayEquals(Network.builtIn().toBytes(), Files.readAllBytes(file("best.net")));
    assertTrue(Files.readString(file("g1.result")).contains("best.net stays"));

    Files.write(file("best.net"), weak.toBytes());
    Files.write(file("g2.net"), Network.builtIn().toBytes());
    assertTrue(generations.next(Network.builtIn(), lines::add));
    assertEquals(-1, Files.mismatch(file("g2.net"), file("best.net")));
    String opponent = Measurement.read(file("g2.json")).opponent();
    assertArrayEquals(weak.toBytes(), Files.readAllBytes(file(opponent)));

    // It has outgrown that opponent, so it is the next one.
    Files.write(file("g3.net"), weak.toBytes());
    assertFalse(generations.next(Network.builtIn(), lines::add));
    assertEquals("g2.net", Measurement.read(file("g3.json")).opponent());
  }

  @Test
  void aSecondRunInOneDirectoryIsRefused() throws IOException {
    try (FileChannel held = GameFile.openLocked(file("lock"))) {
      String message =
          assertThrows(IOException.class, () -> learning(1).run(Network.builtIn(), 1)).getMessage();
      assertTrue(held.isOpen() && message.contains("in use by another run"), message);
    }
  }

  @Test
  void aMeasurementThatIsDamagedOrNewerIsNamed() throws IOException {
    Map.of("{\"version\":2}", "format 2", "{\"vers", "damaged", "[]", "not the measurement")
        .forEach(
            (text, cause) -> {
              String message =
                  assertThrows(
                          IOException.class,
                          () -> Measurement.read(Files.writeString(file("g1.json"), text)))
                      .getMessage();
              assertTrue(message.contains("g1.json") && message.contains(cause), message);
            });
  }
}
