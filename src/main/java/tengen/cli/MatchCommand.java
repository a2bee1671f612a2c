package tengen.cli;

import picocli.CommandLine.Command;

@Command(name = "match")
final class MatchCommand {}
