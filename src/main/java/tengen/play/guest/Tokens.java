package tengen.play.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;

/** The secrets of the two links, 128 random bits each. In hex, which no chat program rewrites. */
record Tokens(String guest, String watcher) {
  private static final int BYTES = 16;
  private static final String SHAPE = "[0-9a-f]{" + 2 * BYTES + "}";

  Tokens {
    if (!guest.matches(SHAPE) || !watcher.matches(SHAPE) || guest.equals(watcher)) {
      throw new IllegalArgumentException("a token is damaged");
    }
  }

  static Tokens random() {
    return new Tokens(secret(), secret());
  }

  String of(Role role) {
    return role == Role.GUEST ? guest : watcher;
  }

  Tokens renewed(Role role) {
    return role == Role.GUEST ? new Tokens(secret(), watcher) : new Tokens(guest, secret());
  }

  Optional<Role> admit(String token) {
    if (same(guest, token)) {
      return Optional.of(Role.GUEST);
    }
    return same(watcher, token) ? Optional.of(Role.WATCHER) : Optional.empty();
  }

  /** In a time that does not tell how much of a guess was right. */
  private static boolean same(String secret, String guess) {
    return MessageDigest.isEqual(secret.getBytes(UTF_8), guess.getBytes(UTF_8));
  }

  private static String secret() {
    byte[] bytes = new byte[BYTES];
    new SecureRandom().nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }
}
