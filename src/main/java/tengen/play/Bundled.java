package tengen.play;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;

/** What the jar holds for this package. */
final class Bundled {
  private Bundled() {}

  static Optional<byte[]> read(String name) {
    try (InputStream in = Bundled.class.getResourceAsStream(name)) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The version in the jar's manifest. */
  static String version() {
    String version = Bundled.class.getPackage().getImplementationVersion();
    return version == null ? "(unpackaged)" : version;
  }
}
