package tengen.eval;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tengen.board.Board;
import tengen.rules.Pos;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;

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
  @ValueSource(ints = {1, 2, 4})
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
  void formatThreeHasTheSameRowsButStillLinksClosedThrees() throws IOException {
    ByteBuffer file = ByteBuffer.wrap(bytes.clone()).order(ByteOrder.LITTLE_ENDIAN).putInt(4, 3);
    CRC32 crc = new CRC32();
    crc.update(file.array(), 0, bytes.length - 4);
    Network old = read(file.putInt(bytes.length - 4, (int) crc.getValue()).array());
    assertArrayEquals(file.array(), old.toBytes());
    assertArrayEquals(Network.builtIn().toRows(), old.toRows());

    Board board =
        Board.of(Position.of(Rule.FREESTYLE, Size.square(15), Pos.parse("h8g7i8j7k10h9")));
    assertNotEquals(
        new Evaluator(board, Network.builtIn()).value(), new Evaluator(board, old).value());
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
    newer[4] = 5;
    assertRefused(newer, "network format 5");
    assertRefused(Arrays.copyOf(bytes, bytes.length - 1), "wrong length");
    assertRefused(flipped(bytes.length / 2), "checksum");
  }
}
