import picocli.AutoComplete;
import tengen.cli.TengenCommand;

/** Prints the completion script for bash and zsh. The release build runs this file as it is. */
final class Completion {
  private Completion() {}

  public static void main(String[] args) {
    System.out.print(AutoComplete.bash("tengen", TengenCommand.commandLine()));
  }
}
