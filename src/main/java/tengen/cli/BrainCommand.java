package tengen.cli;

import picocli.CommandLine.Command;

@Command(name = "brain")
final class BrainCommand {}
