package tengen.protocol;

import java.util.List;

/**
 * Yixin-Board's commands for what Tengen lacks, a database above all, by their lower-case names.
 * The parser must know how far each one reaches.
 */
final class DeclinedCommands {
  /** The next line is a file's path, whatever it says. */
  private static final List<String> WITH_PATH =
      List.of(
          "yxsetdatabase",
          "yxdbtopos",
          "yxdbtotxt",
          "yxdbtotxtall",
          "yxtxttodb",
          "yxlibtodb",
          "yxdbtolib",
          "yxdbmerge",
          "yxdbsplit",
          "yxhashdump",
          "yxhashload");

  private static final List<String> OTHERS =
      List.of("yxdbcheck", "yxdbfix", "yxdraw", "yxresign", "yxshowhashusage", "yxprintfeature");

  private DeclinedCommands() {}

  static boolean includes(String name) {
    return takesPath(name)
        || OTHERS.contains(name)
        || (name.startsWith("yx") && name.contains("database"));
  }

  static boolean takesPath(String name) {
    return WITH_PATH.contains(name);
  }

  /** Whether it is sent after every move, so that a reply would only fill the log. */
  static boolean comesUnasked(String name) {
    return name.equals("yxquerydatabaseallt");
  }

  /** Whether a quote after this start of a line opens a text that may run over several lines. */
  static boolean opensComment(String start) {
    return start.equalsIgnoreCase("yxedittextdatabase ");
  }
}
