package tengen.eval;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NetworkTest {
  @TempDir Path directory;
  private final byte[] bytes = Network.builtIn().toBytes();

  private Network read(byte[] content) throws IOException {
    return Network.read(Files.write(directory.resolve("a.net"), content));
  }

  private void assertRefused(byte[] content, String cause) {
    String message = assertThrows(IOException.class, () -> read(content)).getMessage();
    assertTrue(message.contains("a.net") && message.contains(cause), message);
  }

  private byte[] flipped(int index) {
    byte[] copy = bytes.clone();
    copy[index] ^= 4;
    return copy;
  }

  @Test
  void survivesItsFile() throws IOException {
    assertArrayEquals(bytes, read(bytes).toBytes());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void eachFormatKeepsItsRowsWithTheLongestOrigin(int format) throws IOException {
    Random random = new Random(format);
    float[] rows = new float[Layout.rows(format) * Layout.LANES];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = random.nextInt(-99, 99) / (float) Network.TRUNK_SCALE;
    }
    byte[] file = Network.quantise(rows, "x".repeat(70_000)).toBytes();
    assertEquals(format, file[4]);
    assertArrayEquals(rows, read(file).toRows());
  }

  @Test
  void theBuiltInOneIsSmallAndSaysHowItWasMade() {
    assertTrue(bytes.length < 7_000_000);
    assertTrue(Network.builtIn().origin().matches("tengen train .*--seed .*\\d+ games.*"));
  }

  @Test
  void damageIsNamed() {
    assertRefused(new byte[0], "not a Tengen network");
    assertRefused(flipped(0), "not a Tengen network");
    byte[] newer = bytes.clone();
    newer[4] = 4;
    assertRefused(newer, "network format 4");
    assertRefused(Arrays.copyOf(bytes, bytes.length - 1), "wrong length");
    assertRefused(flipped(bytes.length / 2), "checksum");
  }
}
