package tengen.brain;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tengen.eval.Network;
import tengen.protocol.Command;
import tengen.protocol.Fields;
import tengen.protocol.Verb;
import tengen.rules.Rule;
import tengen.search.Engine;
import tengen.search.Level;
import tengen.search.SearchLimits;

/** What INFO and the command line have set. It all survives START. */
final class Options {
  /** The value of an option that the manager has not given. */
  static final long UNSET = -1;

  private static final List<String> KEYS =
      List.of(
          "timeout_turn",
          "timeout_match",
          "time_left",
          "time_increment",
          "max_memory",
          "hash_size",
          "thread_num",
          "game_type",
          "rule",
          "max_node",
          "max_depth",
          "level",
          "seed",
          "pondering",
          "show_detail");

  /** Every game brings these, and to know that they are not the search's would mean loading it. */
  private static final List<String> IGNORED = List.of("folder", "evaluate");

  private static final int YIXIN_RENJU = 2;
  private static final int MAX_DEPTH = 1024;
  private static final long MAX_HASH_KILOBYTES = 1L << 40;

  /** From this show_detail on, Yixin-Board reads a win rate for each line. */
  private static final int WIN_RATE_DETAIL = 2;

  private final TimeManager clock = new TimeManager();
  private final Map<String, Long> parameters = new HashMap<>();
  private final @Nullable Network network;
  private long ruleCode = UNSET;
  private long maxMemory = UNSET;
  private long hashBytes;
  private long maxNodes;
  private int maxDepth;
  private int threads = 1;
  private Level level = Level.FULL;
  private long seed;
  private boolean ponders;
  private boolean yixin;
  private boolean showsProgress;
  private long detail = UNSET;

  /** The network is null for the built-in one. */
  Options(long seed, @Nullable Network network) {
    this.seed = seed;
    this.network = network;
  }

  /** Other keys are ignored; so is {@code folder}, as the brain saves nothing. */
  static boolean isKnown(String key) {
    return KEYS.contains(key) || (!IGNORED.contains(key) && SearchNumbers.includes(key));
  }

  static boolean meansMoveNow(Command command) {
    return command.verb() == Verb.INFO
        && command.key().equals("timeout_turn")
        && command.value().equals("0");
  }

  static int maxThreads() {
    return Runtime.getRuntime().availableProcessors();
  }

  /** Sets an option, or refuses the value with its cause and changes nothing. */
  void set(String key, String text) {
    long value = Fields.number(text);
    switch (key) {
      case "timeout_turn" -> clock.setTurn(atLeast(0, value));
      case "timeout_match" -> clock.setMatch(atLeast(0, value));
      case "time_left" -> clock.setLeft(value);
      case "time_increment" -> clock.setIncrement(atLeast(0, value));
      case "max_memory" -> maxMemory = atLeast(0, value);
      case "hash_size" -> hashBytes = Math.min(atLeast(0, value), MAX_HASH_KILOBYTES) * 1024;
      case "thread_num" -> threads = (int) Math.max(1, Math.min(atLeast(0, value), maxThreads()));
      case "rule" -> ruleCode = knownRule(value);
      case "max_node" -> maxNodes = Math.max(0, atLeast(-1, value));
      case "max_depth" -> maxDepth = (int) Math.max(0, Math.min(atLeast(-1, value), MAX_DEPTH));
      case "level" -> level = Level.of(value);
      case "seed" -> seed = value;
      case "pondering" -> ponders = atLeast(0, value) > 0;
      case "show_detail" -> detail = atLeast(0, value);
      // The brain plays every kind of opponent alike.
      case "game_type" -> atLeast(0, value);
      default -> parameters.put(key, SearchNumbers.checked(key, value));
    }
  }

  private static long atLeast(long least, long value) {
    if (value < least) {
      throw new IllegalArgumentException(value + " is below " + least);
    }
    return value;
  }

  private static long knownRule(long code) {
    if (code != (int) code || Rule.ofCode((int) code & ~Rule.CONTINUOUS_BIT).isEmpty()) {
      throw new IllegalArgumentException(
          code + " is not 0, 1, 4, 8 or 9, or one of them plus 2 for a continuous game");
    }
    return code;
  }

  /** Notes that the manager is Yixin-Board, which gives renju the code of continuous freestyle. */
  void speakYixin() {
    yixin = true;
  }

  boolean isYixin() {
    return yixin;
  }

  /** Its later versions ask for more detail. */
  boolean isOriginalYixinBoard() {
    return detail == 1;
  }

  void showProgress() {
    showsProgress = true;
  }

  boolean showsProgress() {
    return showsProgress;
  }

  boolean showsWinRates() {
    return detail >= WIN_RATE_DETAIL;
  }

  /** A lower level would grow stronger by it. */
  boolean ponders() {
    return ponders && level == Level.FULL;
  }

  TimeManager clock() {
    return clock;
  }

  Engine newEngine(long hashBytes) {
    return network == null ? new Engine(hashBytes) : new Engine(hashBytes, network);
  }

  /** Gives an engine the threads and the search's numbers that were asked for. */
  void configure(Engine engine) {
    engine.setThreads(threads);
    for (Map.Entry<String, Long> parameter : parameters.entrySet()) {
      engine.setParameter(parameter.getKey(), parameter.getValue());
    }
  }

  boolean isRuleGiven() {
    return ruleCode != UNSET;
  }

  Rule rule() {
    return Rule.ofCode(code() & ~Rule.CONTINUOUS_BIT).orElseThrow();
  }

  boolean isContinuous() {
    return (code() & Rule.CONTINUOUS_BIT) != 0;
  }

  private int code() {
    return yixin && ruleCode == YIXIN_RENJU ? Rule.RENJU.code() : (int) Math.max(0, ruleCode);
  }

  /** The limits other than time. */
  SearchLimits limits() {
    return SearchLimits.NONE.withNodes(maxNodes).withDepth(maxDepth).withSeed(seed);
  }

  boolean limitsWork() {
    return maxNodes > 0 || maxDepth > 0;
  }

  Level level() {
    return level;
  }

  MemoryBudget memory() {
    long heap = Runtime.getRuntime().maxMemory();
    long overhead =
        MemoryBudget.overheadOf(Boolean.getBoolean("tengen.lean"), System.getProperty("os.name"));
    return new MemoryBudget(maxMemory, hashBytes, threads, heap, overhead);
  }
}
