package tengen.eval;

import tengen.rules.Size;

/**
 * Where the sum of each block of cells is kept, as offsets in lanes. An empty row comes first and
 * an empty block ends each row, so the region of any block is it, the next, and the two a row
 * later. The regions of the last row reach into one more empty row, after {@link #length}.
 *
 * @param row the distance from a block to the one below it
 */
public record Blocks(int row, int length) {
  /** The blocks of a board that is moved right and down by this many cells. */
  public static Blocks of(Size size, int shiftX, int shiftY) {
    int row = ((size.width() + shiftX - 1) / Layout.BLOCK_SIDE + 2) * Layout.CELL_LANES;
    return new Blocks(row, ((size.height() + shiftY - 1) / Layout.BLOCK_SIDE + 2) * row);
  }

  public int offset(int x, int y) {
    return (y / Layout.BLOCK_SIDE + 1) * row + x / Layout.BLOCK_SIDE * Layout.CELL_LANES;
  }
}
