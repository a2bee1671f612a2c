package tengen.play.web;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** More routes on the page's server, which are asked before its own. */
@FunctionalInterface
public interface Annex {
  /** Empty leaves the request to the page's server. */
  Optional<Reply> answer(String method, String path, @Nullable String query, byte[] body)
      throws IOException, InterruptedException;
}
