package tengen.play.guest;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** How a link is made, and that another library can read its QR code. */
class LinkTest {
  private static String link(String listen, @Nullable String publicUrl) throws IOException {
    return new Invitation(new Reach(listen, publicUrl).require(), Tokens.random(), "")
        .link(Role.GUEST);
  }

  private static String scan(List<String> rows) throws ReaderException {
    int zoom = 4;
    int width = rows.get(0).length() * zoom;
    int height = rows.size() * zoom;
    int[] pixels =
        IntStream.range(0, width * height)
            .map(i -> rows.get(i / width / zoom).charAt(i % width / zoom) == '1' ? 0 : -1)
            .toArray();
    RGBLuminanceSource picture = new RGBLuminanceSource(width, height, pixels);
    return new QRCodeReader()
        .decode(
            new BinaryBitmap(new HybridBinarizer(picture)),
            Map.of(DecodeHintType.PURE_BARCODE, true))
        .getText();
  }

  @Test
  void aLinkIsTheAddressOrThePublicUrlAndANewToken() throws IOException {
    String token = "/[0-9a-f]{32}/";
    assertTrue(link("127.0.0.1:9000", null).matches("http://127\\.0\\.0\\.1:9000" + token));
    assertTrue(link("[::1]:9000", null).matches("http://\\[::1]:9000" + token));
    assertTrue(link("127.0.0.1", "https://localhost/go/").matches("https://localhost/go" + token));
    assertNotEquals(link("127.0.0.1:9000", null), link("127.0.0.1:9000", null));
  }

  @Test
  void whatIsNoAddressIsRefused() {
    for (String listen : List.of("", "a b", "127.0.0.1:65536", "127.0.0.1/x", "http://127.0.0.1")) {
      assertEquals("guest.badAddress", Rooms.refusal(() -> new Reach(listen, null)), listen);
    }
    for (String url : List.of("localhost", "ftp://localhost", "https://localhost/?a=b")) {
      assertEquals("guest.badUrl", Rooms.refusal(() -> new Reach(null, url)), url);
    }
    assertEquals("guest.badAddress", Rooms.refusal(() -> Hosting.LOOPBACK.chosen("127.0.0.2")));
  }

  @Test
  void theCodesOfThePageAndTheTerminalHoldTheLink() throws ReaderException {
    String link = "http://127.0.0.1:8156/" + "0123456789abcdef".repeat(2) + "/";
    QrPicture code = new QrPicture(link);
    assertEquals(link, scan(code.rows()));
    List<String> halves =
        code.text()
            .lines()
            .flatMap(line -> Stream.of(line.replaceAll("[▄ ]", "1"), line.replaceAll("[▀ ]", "1")))
            .toList();
    assertEquals(link, scan(halves));
  }
}
