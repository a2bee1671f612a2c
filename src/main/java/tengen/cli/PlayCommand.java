package tengen.cli;

import picocli.CommandLine.Command;

@Command(name = "play")
final class PlayCommand {}
