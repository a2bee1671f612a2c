package tengen.brain;

/**
 * Sizes the hash table, the only part of the process whose size can be chosen.
 *
 * @param maxMemory bytes for the whole process: zero for no limit, or {@link Options#UNSET}
 * @param requested the table size that hash_size asks for, or zero
 * @param heap the most that the JVM's heap can grow to
 * @param overhead what the process needs besides the table
 */
record MemoryBudget(long maxMemory, long requested, int threads, long heap, long overhead) {
  static final long MEBIBYTE = 1 << 20;
  static final long SMALLEST_TABLE = MEBIBYTE / 4;

  private static final long DEFAULT_MAX_MEMORY = 350 * MEBIBYTE;

  /** The JVM, its compiler at its hungriest, the young generation and the networks. */
  private static final long LEAN_OVERHEAD = 88 * MEBIBYTE;

  /** The same with the default collector and compiler settings. */
  private static final long PLAIN_OVERHEAD = 180 * MEBIBYTE;

  /** Windows counts the system's libraries too: some 25 MiB more, as measured under Wine. */
  private static final long WINDOWS_OVERHEAD = 28 * MEBIBYTE;

  private static final long PER_EXTRA_THREAD = 4 * MEBIBYTE;

  /** Room for twice the entries that a search stores, as the table outlives a move. */
  private static final long BYTES_PER_NODE = 32;

  private static final long NODES_PER_MILLI = 1_000;

  /** Fresh memory is cleared at about 1 MB a millisecond; this allows a quarter of the move. */
  private static final long CLEARED_PER_MILLI = MEBIBYTE / 4;

  private static final long SMALLEST_USEFUL_TABLE = 2 * MEBIBYTE;
  private static final long LARGEST_AUTOMATIC_TABLE = 1024 * MEBIBYTE;
  private static final long LONGEST_SEARCH_MILLIS = 3_600_000;

  /** The overhead with or without the launcher's flags, on the system of this name. */
  static long overheadOf(boolean lean, String system) {
    return (lean ? LEAN_OVERHEAD : PLAIN_OVERHEAD)
        + (system.startsWith("Windows") ? WINDOWS_OVERHEAD : 0);
  }

  /** The largest table that the heap can hold. */
  long heapLimit() {
    return Long.highestOneBit(heap / 2);
  }

  /** The largest table that the options allow. Only a max_memory that was sent caps hash_size. */
  long limit() {
    long bytes = Math.min(heapLimit(), requested > 0 ? requested : LARGEST_AUTOMATIC_TABLE);
    long process = maxMemory == Options.UNSET && requested == 0 ? DEFAULT_MAX_MEMORY : maxMemory;
    if (process > 0) {
      bytes = Math.min(bytes, process - overhead - PER_EXTRA_THREAD * (threads - 1));
    }
    return Long.highestOneBit(Math.max(SMALLEST_TABLE, bytes));
  }

  /** The table worth setting up for searches of this length; zero nodes is no limit. */
  long tableFor(long millis, long nodes) {
    long time = Math.min(millis, LONGEST_SEARCH_MILLIS);
    long work = time * NODES_PER_MILLI * threads;
    long wanted = BYTES_PER_NODE * (nodes > 0 ? Math.min(nodes, work) : work);
    long affordable = time * CLEARED_PER_MILLI;
    long bytes = requested > 0 ? affordable : Math.min(wanted, affordable);
    return Math.min(limit(), Long.highestOneBit(Math.max(SMALLEST_USEFUL_TABLE, bytes)));
  }
}
