package tengen.play;

/** The milliseconds that each player has left. */
record Times(long first, long second) {

  long of(Seat seat) {
    return seat == Seat.FIRST ? first : second;
  }

  Times with(Seat seat, long millis) {
    return seat == Seat.FIRST ? new Times(millis, second) : new Times(first, millis);
  }

  Times exchanged() {
    return new Times(second, first);
  }
}
