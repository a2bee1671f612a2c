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
    List<PlayedGame> all = GameFile.read(play("all", 7, 1, 1, 1));
    List<PlayedGame> share = GameFile.read(play("share", 7, 1, 2, 3));
    assertEquals(List.of(1, 4), share.stream().map(PlayedGame::number).toList());
    assertArrayEquals(all.get(4).moves(), share.get(1).moves());
    assertArrayEquals(all.get(4).scores(), share.get(1).scores());
  }

  @Test
  void otherSettingsAndDamageAreRefusedAndTheFileIsKept() throws IOException {
    Path file = play("a", 3, 1, 1, 1);
    byte[] bytes = Files.readAllBytes(file);
    String other = assertThrows(IOException.class, () -> play("a", 3, 2, 1, 1)).getMessage();
    assertTrue(other.contains("other settings"), other);
    assertArrayEquals(bytes, Files.readAllBytes(file));

    bytes[bytes.length - 3]++;
    Files.write(file, bytes);
    String damaged = assertThrows(IOException.class, () -> play("a", 4, 1, 1, 1)).getMessage();
    assertTrue(damaged.contains("damaged at byte"), damaged);
    assertArrayEquals(bytes, Files.readAllBytes(file));
  }
}
