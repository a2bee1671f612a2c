package tengen.train;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tengen.eval.Network;
import tengen.search.Score;
import tengen.train.data.Branch;
import tengen.train.data.PlayedGame;

class SelfplayTest {
  @TempDir Path directory;

  private Path play(String name, int games, long seed, int shard, int shards) throws IOException {
    Path file = directory.resolve(name);
    new Selfplay(Network.builtIn(), League.MIX, 100, seed, shard, shards, 1)
        .run(file, games, line -> {});
    return file;
  }

  @Test
  void aRunCutAnywhereResumesToTheSameFile() throws IOException {
    byte[] whole = Files.readAllBytes(play("whole", 6, 1, 1, 1));
    for (int length : new int[] {0, 8, 20, whole.length / 2, whole.length - 1}) {
      Files.write(directory.resolve("cut"), Arrays.copyOf(whole, length));
      assertArrayEquals(whole, Files.readAllBytes(play("cut", 6, 1, 1, 1)));
    }
  }

  @Test
  void aShardPlaysItsShareOfTheSameGames() throws IOException {
    List<PlayedGame> all = TrainingFiles.games(play("all", 7, 1, 1, 1));
    List<PlayedGame> share = TrainingFiles.games(play("share", 7, 1, 2, 3));
    assertEquals(List.of(1, 4), share.stream().map(PlayedGame::number).toList());
    assertArrayEquals(all.get(4).moves(), share.get(1).moves());
    assertArrayEquals(all.get(4).scores(), share.get(1).scores());
  }

  @Test
  void branchesComeFromTheSearchesAndLeaveTheGamesAsTheyWere() throws IOException {
    Path plain = directory.resolve("plain");
    Path branched = directory.resolve("branched");
    new Selfplay(Network.builtIn(), League.MIX, 400, 1, 1, 1).run(plain, 4, line -> {});
    new Selfplay(Network.builtIn(), League.MIX, 400, 1, 1, 1, 3).run(branched, 4, line -> {});
    int moves = 0;
    int branches = 0;
    for (PlayedGame game : TrainingFiles.games(branched)) {
      PlayedGame twin = TrainingFiles.games(plain).get(game.number());
      assertArrayEquals(twin.scores(), game.scores());
      assertEquals(List.of(), twin.branches());
      moves += twin.positions();
      branches += game.branches().size();
      for (Branch branch : game.branches()) {
        assertTrue(branch.ply() >= game.openingLength() && branch.path().length >= 2);
        int last = branch.scores()[branch.moves().length - 1];
        assertTrue(branch.moves().length >= 2 || Score.isProven(last));
      }
    }
    assertTrue(branches > moves && branches < 4 * moves, branches + " in " + moves);
  }

  @Test
  void aFileOfFormatOneGoesOnWithoutBranches() throws IOException {
    Path file = directory.resolve("old");
    Selfplay run = new Selfplay(Network.builtIn(), League.MIX, 100, 1, 1, 1);
    run.run(file, 1, line -> {});
    Files.write(file, ByteBuffer.wrap(Files.readAllBytes(file)).putInt(4, 1).array());
    run.run(file, 2, line -> {});
    assertEquals(2, TrainingFiles.games(file).size());
    assertThrows(IOException.class, () -> play("old", 3, 1, 1, 1));
  }

  @Test
  void otherSettingsAreRefusedAndTheFileIsKept() throws IOException {
    Path file = play("a", 3, 1, 1, 1);
    byte[] bytes = Files.readAllBytes(file);
    String other = assertThrows(IOException.class, () -> play("a", 3, 2, 1, 1)).getMessage();
    assertTrue(other.contains("other settings"), other);
    assertArrayEquals(bytes, Files.readAllBytes(file));
  }

  @Test
  void threadsPlayTheSameGames() throws IOException {
    List<PlayedGame> alone = TrainingFiles.games(play("alone", 8, 1, 1, 1));
    Path file = directory.resolve("together");
    new Selfplay(Network.builtIn(), League.MIX, 100, 1, 1, 1, 1).run(file, 8, 3, line -> {});
    List<PlayedGame> together = TrainingFiles.games(file);
    assertEquals(8, together.stream().map(PlayedGame::number).distinct().count());
    together.forEach(game -> assertArrayEquals(alone.get(game.number()).scores(), game.scores()));
  }
}
