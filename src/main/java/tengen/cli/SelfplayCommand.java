package tengen.cli;

import picocli.CommandLine.Command;

@Command(name = "selfplay")
final class SelfplayCommand {}
