package tengen.eval;

import tengen.rules.Internal;

/**
 * Where the first row of an array goes, so that no row spans two cache lines. The launchers have
 * every object begin a line, and an array's elements follow a header of 16 bytes. Without that flag
 * the rows lie anywhere, which costs only speed.
 */
@Internal
public final class Aligned {
  private static final int BYTES = 64 - 16;

  public static final int SHORTS = BYTES / Short.BYTES;
  public static final int FLOATS = BYTES / Float.BYTES;
  public static final int LONGS = BYTES / Long.BYTES;

  private Aligned() {}
}
