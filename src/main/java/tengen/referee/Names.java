package tengen.referee;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import tengen.protocol.manager.BrainFault;
import tengen.protocol.manager.EngineProcess;
import tengen.protocol.manager.Replies;

/**
 * What is learnt by starting each engine once before any game.
 *
 * @param names a different one for each engine: the one it was given, or its own, or its program's
 * @param answersAbout for each engine, whether it answers ABOUT with a name
 */
record Names(List<String> names, List<Boolean> answersAbout) {

  /** Fails if a program cannot be started at all. */
  static Names of(Tournament tournament) throws IOException {
    List<String> names = new ArrayList<>();
    List<Boolean> answersAbout = new ArrayList<>();
    for (EngineSpec spec : tournament.engines()) {
      String name;
      try (EngineProcess process = EngineProcess.start(spec.words(), spec.directory(), 0)) {
        String own = ask(process, tournament).orElse("");
        answersAbout.add(!own.isEmpty());
        name = spec.name().isEmpty() ? own : spec.name();
      }
      name = Progress.printable(name);
      names.add(name.isEmpty() ? programName(spec) : name);
    }
    return new Names(distinct(names), answersAbout);
  }

  /** START follows ABOUT so that a brain which ignores ABOUT need not be waited for. */
  private static Optional<String> ask(EngineProcess process, Tournament tournament) {
    long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(tournament.startTime());
    String newline = System.lineSeparator();
    try {
      process.send("ABOUT" + newline + "START " + tournament.size().width() + newline, deadline);
      String name = null;
      for (String line = process.readLine(deadline).strip();
          !Replies.startsWith(line, "OK");
          line = process.readLine(deadline).strip()) {
        if (!Replies.startsWith(line, "MESSAGE") && !Replies.startsWith(line, "DEBUG")) {
          name = Replies.name(line).orElse(null);
        }
        if (name != null || Replies.startsWith(line, "ERROR")) {
          break;
        }
      }
      return Optional.ofNullable(name);
    } catch (BrainFault fault) {
      // Its games will show the fault, with the evidence.
      return Optional.empty();
    }
  }

  /** The last word that looks like a file, so "python3 bot.py" is bot.py; or else the program. */
  private static String programName(EngineSpec spec) {
    List<String> words = spec.words();
    String file = words.get(0);
    for (String word : words.subList(1, words.size())) {
      if (word.matches("(?i)[^-].*\\.(exe|jar|py|sh|js|rb|pl)")) {
        file = word;
      }
    }
    return Progress.printable(file.replaceFirst(".*[/\\\\]", ""));
  }

  /** Engines that share a name get their places in the list added: "Rapfi #1", "Rapfi #2". */
  static List<String> distinct(List<String> names) {
    List<String> distinct = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i);
      if (Collections.frequency(names, name) > 1) {
        do {
          name += " #" + (i + 1);
        } while (names.contains(name));
      }
      distinct.add(name);
    }
    return List.copyOf(distinct);
  }
}
