package tengen.protocol.manager;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Drains a brain's stderr, so that it never blocks there, and keeps only the end. */
final class StderrTail implements Runnable {
  private static final int KEPT_BYTES = 4096;

  private final InputStream stream;
  private final byte[] kept = new byte[KEPT_BYTES];
  private int length;

  StderrTail(InputStream stream) {
    this.stream = stream;
  }

  @Override
  public void run() {
    byte[] chunk = new byte[KEPT_BYTES];
    try (stream) {
      for (int count = stream.read(chunk); count >= 0; count = stream.read(chunk)) {
        append(chunk, count);
      }
    } catch (IOException e) {
      // The pipe closed under us, which is one more way for the stream to end.
      return;
    }
  }

  private synchronized void append(byte[] chunk, int count) {
    int old = Math.min(length, KEPT_BYTES - count);
    System.arraycopy(kept, length - old, kept, 0, old);
    System.arraycopy(chunk, 0, kept, old, count);
    length = old + count;
  }

  synchronized String text() {
    return new String(kept, 0, length, StandardCharsets.UTF_8);
  }
}
