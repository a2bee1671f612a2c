package tengen.train.data;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tengen.rules.Rule;

class GameFileTest {
  private static final String SETTINGS = "mine";

  /** The header, and the block of the settings. */
  private static final int FIRST_GAME = 8 + 8 + SETTINGS.length();

  private static final int GAME_BYTES = 8 + 10 + 6 * 3;

  @TempDir Path directory;
  private final List<String> warnings = new ArrayList<>();

  private static PlayedGame game(int number) {
    short[] moves = {(short) (number % 100), (short) (100 + number / 100 % 900), 1000};
    return new PlayedGame(number, Rule.RENJU, 32, 1, 2, moves, moves, new short[3], List.of());
  }

  private Path write(String name, int from, int to) throws IOException {
    Path path = directory.resolve(name);
    try (GameFile file = GameFile.append(path, SETTINGS, warnings::add)) {
      for (int number = from; number < to; number++) {
        if (!file.held().get(number)) {
          file.add(game(number));
        }
      }
    }
    return path;
  }

  private List<Integer> numbers(Path path) throws IOException {
    List<Integer> numbers = new ArrayList<>();
    GameFile.read(path, warnings::add, game -> numbers.add(game.number()));
    return numbers;
  }

  @Test
  void anyDamagedByteCostsItsOwnGameIsReportedAndIsPlayedAgain() throws IOException {
    Path path = write("a.games", 0, 4);
    byte[] whole = Files.readAllBytes(path);
    for (int at = FIRST_GAME; at < whole.length; at++) {
      byte[] damaged = whole.clone();
      damaged[at] ^= 0x10;
      Files.write(path, damaged);
      warnings.clear();
      int lost = (at - FIRST_GAME) / GAME_BYTES;
      assertEquals(IntStream.range(0, 4).filter(i -> i != lost).boxed().toList(), numbers(path));
      String expected =
          "damaged at byte " + (FIRST_GAME + lost * GAME_BYTES) + ": dropped 36 bytes";
      assertTrue(warnings.size() == 1 && warnings.get(0).contains(expected), warnings.toString());
      assertEquals(List.of(0, 1, 2, 3), numbers(write("a.games", 0, 4)).stream().sorted().toList());
    }
  }

  @Test
  void aFileThatACrashFilledWithZerosFromAnywhereResumes() throws IOException {
    Path path = write("a.games", 0, 4);
    byte[] whole = Files.readAllBytes(path);
    for (int from : new int[] {0, 8, 18, FIRST_GAME, FIRST_GAME + 50, whole.length}) {
      Files.write(path, Arrays.copyOf(Arrays.copyOf(whole, from), 4096));
      warnings.clear();
      assertArrayEquals(whole, Files.readAllBytes(write("a.games", 0, 4)));
      assertEquals(1, warnings.size());
    }
  }

  @Test
  void damagedSettingsLoseNoGame() throws IOException {
    Path path = write("a.games", 0, 4);
    byte[] bytes = Files.readAllBytes(path);
    bytes[FIRST_GAME - 1]++;
    Files.write(path, bytes);
    assertEquals(List.of(0, 1, 2, 3), numbers(path));
    String message = assertThrows(IOException.class, () -> write("a.games", 0, 5)).getMessage();
    assertTrue(message.contains("damaged in its settings"), message);
    assertArrayEquals(bytes, Files.readAllBytes(path));
  }

  @Test
  void anotherKindOfFileAndANewerFormatAreRefusedAndKept() throws IOException {
    Path path = Files.writeString(directory.resolve("a.games"), "my notes");
    String foreign = assertThrows(IOException.class, () -> write("a.games", 0, 1)).getMessage();
    assertTrue(foreign.contains("not a Tengen self-play file"), foreign);
    assertEquals("my notes", Files.readString(path));
    Files.writeString(path, "TGSP\0\0\0\3");
    String newer = assertThrows(IOException.class, () -> numbers(path)).getMessage();
    assertTrue(newer.contains("self-play format 3"), newer);
  }

  @Test
  void aStoreDealsEveryTrainingGameOnceInBoundedHeaps() throws IOException {
    int games = 60_000;
    List<Path> files = List.of(write("a.games", 0, 1000), write("b.games", 1000, games));
    GameStore store = new GameStore(files, warnings::add, game -> {});
    List<Integer> dealt = new ArrayList<>();
    store.deal(
        new Random(1),
        heap -> {
          assertTrue(heap.size() < games * 2 / 3);
          heap.forEach(game -> dealt.add(game.number()));
        });
    assertEquals(store.trainingLines(), dealt.size());
    assertNotEquals(dealt.stream().sorted().toList(), dealt);
    assertEquals(games / 50.0, store.heldOut().size(), 100);
    store.heldOut().forEach(game -> dealt.add(game.number()));
    assertEquals(IntStream.range(0, games).boxed().toList(), dealt.stream().sorted().toList());
  }

  private static PlayedGame branched(int number, List<Branch> branches) {
    short[] moves = new short[140];
    IntStream.range(0, moves.length).forEach(ply -> moves[ply] = (short) (100 + ply));
    moves[139] = (short) (240 + number);
    return new PlayedGame(number, Rule.RENJU, 32, 1, 2, moves, moves, new short[140], branches);
  }

  private static short[] cells(int from, int count) {
    short[] cells = new short[count];
    IntStream.range(0, count).forEach(i -> cells[i] = (short) (from + i));
    return cells;
  }

  @Test
  void theLargestGamesAreDealtAsLinesInBoundedHeaps() throws IOException {
    short[] moves = cells(50, Branch.MOST_MOVES);
    Branch longest = new Branch(139, cells(0, Branch.LONGEST_PATH), moves, moves);
    Path path = directory.resolve("a.games");
    try (GameFile file = GameFile.append(path, SETTINGS, warnings::add)) {
      for (int number = 0; number < 250; number++) {
        file.add(branched(number, Collections.nCopies(Branch.MOST_IN_A_GAME, longest)));
      }
    }
    GameStore store = new GameStore(List.of(path), warnings::add, game -> {});
    List<Integer> sizes = new ArrayList<>();
    store.deal(new Random(1), heap -> sizes.add(heap.size()));
    assertEquals(2, sizes.size());
    assertEquals(store.trainingLines(), sizes.get(0) + sizes.get(1));
    assertEquals(250 * 301, store.trainingLines() + store.heldOut().size());
    PlayedGame line = store.heldOut().get(1);
    assertEquals(139 + Branch.LONGEST_PATH, line.openingLength());
    assertArrayEquals(moves, Arrays.copyOfRange(line.moves(), 163, line.moves().length));
    assertArrayEquals(moves, Arrays.copyOfRange(line.scores(), 163, line.moves().length));
    assertEquals(List.of(), warnings);
  }

  @Test
  void aGameWhoseBranchCannotBeReplayedIsNoGame() {
    short[] one = {7};
    byte[] whole = branched(0, List.of(new Branch(3, cells(0, 2), one, one))).toBytes();
    assertTrue(PlayedGame.of(ByteBuffer.wrap(whole)).isPresent());
    for (int cut = 1; cut < 11; cut++) {
      assertTrue(PlayedGame.of(ByteBuffer.wrap(whole, 0, whole.length - cut)).isEmpty());
    }
    for (Branch bad :
        List.of(
            new Branch(141, cells(0, 2), one, one),
            new Branch(3, cells(101, 2), one, one),
            new Branch(3, cells(1023, 2), one, one))) {
      assertTrue(PlayedGame.of(ByteBuffer.wrap(branched(0, List.of(bad)).toBytes())).isEmpty());
    }
  }

  @Test
  void aHeapIsFreedOnceItIsDoneWith() throws IOException {
    GameStore store = new GameStore(List.of(write("a.games", 0, 10)), warnings::add, game -> {});
    List<WeakReference<PlayedGame>> dealt = new ArrayList<>();
    store.deal(new Random(1), heap -> dealt.add(new WeakReference<>(heap.get(0))));
    assertNull(dealt.get(0).get());
  }
}
