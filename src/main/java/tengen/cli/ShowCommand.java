package tengen.cli;

import picocli.CommandLine.Command;

@Command(name = "show")
final class ShowCommand {}
