package tengen.play.guest;

import io.nayuki.qrcodegen.QrCode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A link as a QR code, with the light margin that a scanner needs. */
final class QrPicture {
  private static final int MARGIN = 4;

  /** By the upper and the lower module, each 1 if it is dark. The ink is the light part. */
  private static final String HALVES = "█▀▄ ";

  private final QrCode code;

  QrPicture(String link) {
    this.code = QrCode.encodeText(link, QrCode.Ecc.LOW);
  }

  /** From the top, with 1 for a dark module and 0 for a light one. */
  List<String> rows() {
    return span()
        .mapToObj(y -> span().mapToObj(x -> "" + dark(x, y)).collect(Collectors.joining()))
        .toList();
  }

  /** Two rows to a line, for a terminal with light text on a dark ground. */
  String text() {
    return span()
        .filter(y -> y % 2 == 0)
        .mapToObj(
            y ->
                span()
                    .mapToObj(x -> "" + HALVES.charAt(2 * dark(x, y) + dark(x, y + 1)))
                    .collect(Collectors.joining()))
        .collect(Collectors.joining("\n"));
  }

  private IntStream span() {
    return IntStream.range(-MARGIN, code.size + MARGIN);
  }

  private int dark(int x, int y) {
    return code.getModule(x, y) ? 1 : 0;
  }
}
