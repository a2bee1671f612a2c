package tengen.eval;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
    newer[4] = 3;
    assertRefused(newer, "network format 3");
    assertRefused(Arrays.copyOf(bytes, bytes.length - 1), "wrong length");
    assertRefused(flipped(bytes.length / 2), "checksum");
  }
}
