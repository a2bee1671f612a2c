package tengen.train;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import tengen.eval.Network;
import tengen.records.TextFiles;
import tengen.train.curve.Measurement;
import tengen.train.data.GameFile;

/**
 * The files of a learning run. Generation N leaves, in this order, its games, {@code
 * gN.net.checkpoint}, {@code gN.net}, {@code gN.json}, perhaps a new {@code best.net}, and {@code
 * gN.result}. All but the games appear whole or not at all, so what is there shows what is left.
 */
record RunDirectory(Path path) {
  /** Makes the directory if it is new, with this as its best network. */
  void begin(Network first) throws IOException {
    if (Files.exists(path) && !Files.isDirectory(path)) {
      throw new IOException(path + " is a file, not a directory");
    }
    Files.createDirectories(path);
    if (!Files.exists(best())) {
      TextFiles.write(best(), first.toBytes());
    }
  }

  Path best() {
    return path.resolve("best.net");
  }

  Path file(int generation, String ending) {
    return path.resolve("g" + generation + "." + ending);
  }

  int firstUnfinished() {
    int generation = 1;
    while (Files.exists(file(generation, "result"))) {
      generation++;
    }
    return generation;
  }

  /** Every {@code gN.games} and {@code gN.*.games} of these generations, the oldest first. */
  List<Path> games(int from, int to) throws IOException {
    List<Path> all;
    try (Stream<Path> files = Files.list(path)) {
      all = files.filter(file -> file.toString().endsWith(".games")).sorted().toList();
    }
    List<Path> games = new ArrayList<>();
    for (int generation = Math.max(1, from); generation <= to; generation++) {
      String start = "g" + generation + ".";
      all.stream()
          .filter(file -> file.getFileName().toString().startsWith(start))
          .forEach(games::add);
    }
    return games;
  }

  /** A file holds one network's games at one setting, so a generation may need several. */
  Path gamesFileFor(int generation, Selfplay run) throws IOException {
    String shard = run.shards() == 1 ? "" : run.shard() + "of" + run.shards() + ".";
    String settings = run.settings();
    Path file = file(generation, shard + "games");
    for (int part = 2; !GameFile.suits(file, settings); part++) {
      file = file(generation, shard + part + ".games");
    }
    return file;
  }

  /** The numbers of a generation's games, in whichever of its files they lie. */
  BitSet played(int generation) throws IOException {
    BitSet numbers = new BitSet();
    for (Path file : games(generation, generation)) {
      GameFile.read(file, trainingWarns -> {}, game -> numbers.set(game.number()));
    }
    return numbers;
  }

  long positions(int from, int to) throws IOException {
    AtomicLong positions = new AtomicLong();
    for (Path file : games(from, to)) {
      GameFile.read(file, trainingWarns -> {}, game -> positions.addAndGet(game.positions()));
    }
    return positions.get();
  }

  /** Those of the generations up to this one that have one. */
  List<Measurement> measurements(int last) throws IOException {
    List<Measurement> measurements = new ArrayList<>();
    for (int generation = 1; generation <= last; generation++) {
      if (Files.exists(file(generation, "json"))) {
        measurements.add(Measurement.read(file(generation, "json")));
      }
    }
    return measurements;
  }
}
