package tengen.referee.run;

import tengen.referee.results.Schedule.Fixture;

/** One of several fixed shares of a schedule. It holds whole pairs, dealt out in turn. */
record Shard(int index, int count) {
  static Shard parse(String text) {
    if (text.matches("\\d{1,6}/\\d{1,6}")) {
      int slash = text.indexOf('/');
      int index = Integer.parseInt(text.substring(0, slash));
      int count = Integer.parseInt(text.substring(slash + 1));
      if (index >= 1 && index <= count) {
        return new Shard(index, count);
      }
    }
    throw new IllegalArgumentException(
        "shard must be I/N with I from 1 to N, such as 2/8, not '" + text + "'");
  }

  boolean holds(Fixture fixture) {
    return (fixture.pair() - 1) % count == index - 1;
  }

  @Override
  public String toString() {
    return index + "/" + count;
  }
}
