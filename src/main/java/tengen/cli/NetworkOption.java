package tengen.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tengen.eval.Network;

/** The option of every command that can play with a network from a file. */
final class NetworkOption {
  @Option(
      names = "--network",
      paramLabel = "FILE",
      description = "A network from tengen train, instead of the built-in one.")
  private @Nullable Path file;

  Optional<Path> file() {
    return Optional.ofNullable(file);
  }

  /** The network that was named, if one was. A damaged or newer file is refused with the cause. */
  Optional<Network> chosen() throws IOException {
    return file == null ? Optional.empty() : Optional.of(Network.read(file));
  }

  Network orBuiltIn() throws IOException {
    return chosen().orElseGet(Network::builtIn);
  }
}
