package tengen.train.feed;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** A table of 16-bit numbers, row after row. */
final class Shorts {
  private short[] numbers = new short[1 << 10];
  private int size;

  /** Keeps the low 16 bits. */
  Shorts add(int number) {
    if (size == numbers.length) {
      numbers = Arrays.copyOf(numbers, 2 * size);
    }
    numbers[size++] = (short) number;
    return this;
  }

  int size() {
    return size;
  }

  /** Leaves the table empty. */
  void moveTo(ByteBuffer out) {
    out.asShortBuffer().put(numbers, 0, size);
    out.position(out.position() + Short.BYTES * size);
    size = 0;
  }
}
