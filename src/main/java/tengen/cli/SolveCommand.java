package tengen.cli;

import picocli.CommandLine.Command;

@Command(name = "solve")
final class SolveCommand {}
