package tengen.cli;

import picocli.CommandLine.Command;

@Command(name = "analyze")
final class AnalyzeCommand {}
