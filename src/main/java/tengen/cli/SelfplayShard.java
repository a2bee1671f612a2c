package tengen.cli;

/** One of several equal shares of a self-play run, as {@code --shard I/N} names it. */
record SelfplayShard(int index, int count) {
  static SelfplayShard parse(String text) {
    if (!text.matches("\\d{1,6}/\\d{1,6}")) {
      throw new IllegalArgumentException("--shard must be I/N, such as 2/8, not '" + text + "'");
    }
    String[] numbers = text.split("/", 2);
    return new SelfplayShard(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]));
  }
}
