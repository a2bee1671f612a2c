package tengen.train;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tengen.eval.Network;
import tengen.train.data.PlayedGame;

class SelfplayTest {
  @TempDir Path directory;

  private Path play(String name, int games, long seed, int shard, int shards) throws IOException {
    Path file = directory.resolve(name);
    new Selfplay(Network.builtIn(), League.MIX, 100, seed, shard, shards)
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
    new Selfplay(Network.builtIn(), League.MIX, 100, 1, 1, 1).run(file, 8, 3, line -> {});
    List<PlayedGame> together = TrainingFiles.games(file);
    assertEquals(8, together.stream().map(PlayedGame::number).distinct().count());
    together.forEach(game -> assertArrayEquals(alone.get(game.number()).scores(), game.scores()));
  }
}
