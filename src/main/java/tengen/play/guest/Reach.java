package tengen.play.guest;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tengen.play.text.Refusal;
import tengen.play.text.Text;

/**
 * How guests are to reach this machine, as far as the command line says.
 *
 * @param listen {@code HOST} or {@code HOST:PORT}
 * @param publicUrl how links begin behind a proxy or a tunnel
 */
public record Reach(@Nullable String listen, @Nullable String publicUrl) {
  public static final Reach UNSTATED = new Reach(null, null);

  public Reach {
    publicUrl = Address.checkedUrl(publicUrl);
    if (listen != null) {
      Address.parse(listen, publicUrl);
    }
  }

  /** No network is opened on a guess. */
  Address require() throws IOException {
    if (listen == null) {
      throw new Refusal("guest.needsAddress", Text.list(Address.ofThisMachine()));
    }
    return Address.parse(listen, publicUrl);
  }

  /** What the page offers. */
  List<String> choices() throws IOException {
    return listen == null ? Address.ofThisMachine() : List.of(listen);
  }

  Address chosen(String choice) throws IOException {
    if (!choices().contains(choice)) {
      throw new Refusal("guest.badAddress", choice);
    }
    return Address.parse(choice, publicUrl);
  }

  /** The address of an earlier run, changed only where this one says otherwise. */
  Address over(Address earlier) {
    Address asked = listen == null ? earlier : Address.parse(listen, null);
    String url = asked.host().equals(earlier.host()) ? earlier.publicUrl() : null;
    return new Address(
        asked.host(),
        asked.port() > 0 ? asked.port() : earlier.port(),
        publicUrl == null ? url : publicUrl);
  }
}
