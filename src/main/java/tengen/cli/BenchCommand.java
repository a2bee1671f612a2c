package tengen.cli;

import picocli.CommandLine.Command;

@Command(name = "bench")
final class BenchCommand {}
