package tengen.play.guest;

/** Who asks: the host on this machine, or the holder of one of the two links. */
enum Role {
  HOST,
  GUEST,
  WATCHER
}
