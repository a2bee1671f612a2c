package tengen.records.formats;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tengen.game.Ply;
import tengen.game.tree.GameTree;
import tengen.game.tree.Info;
import tengen.records.text.Chars;
import tengen.records.text.Lines;
import tengen.records.text.RecordException;
import tengen.rules.Point;
import tengen.rules.Rule;
import tengen.rules.Stone;

/**
 * The records of China's computer games contests, which are played as renju: {@code
 * {[C5][black][white][result][date][event];B(H,8);W(I,9)}}.
 */
public final class ContestRecords {
  private static final int MAX_CHARACTERS = 100_000;
  private static final Pattern START = Pattern.compile("(?i)\\s*+\\{\\s*+\\[C5\\]");
  private static final Pattern FIELD = Pattern.compile("\\s*+\\[([^\\]]*+)\\]");
  private static final Pattern MOVE =
      Pattern.compile(
          "(?i)[\\s;\uFF1B]*+([BW])\\s*+\\(\\s*+([a-z])\\s*+[,\uFF0C]\\s*+(\\d{1,2})\\s*+\\)"
              + "\\s*+(MARK\\s*+\\[[^\\]]*+\\])?");
  private static final Pattern END = Pattern.compile("[\\s;\uFF1B]*+\\}");
  private static final List<Info> FIELDS =
      List.of(Info.BLACK, Info.WHITE, Info.RESULT, Info.DATE, Info.EVENT);

  private ContestRecords() {}

  public static boolean begins(String text) {
    return START.matcher(text).lookingAt();
  }

  public static void read(Chars chars, Notation notation, Consumer<Draft> sink) {
    StringBuilder game = new StringBuilder();
    int line = 1;
    boolean inField = false;
    for (int c = chars.take(); c != Chars.END; c = chars.take()) {
      if (game.isEmpty() && Character.isWhitespace(c)) {
        line = chars.line();
        continue;
      }
      if (game.append((char) c).length() > MAX_CHARACTERS) {
        throw RecordException.overLimit(line, "a game has more characters", MAX_CHARACTERS);
      }
      inField = c == '[' || (inField && c != ']');
      if (c == '}' && !inField) {
        sink.accept(draft(game.toString(), line, notation));
        game.setLength(0);
        line = chars.line();
      }
    }
    if (!game.isEmpty()) {
      throw Lines.error(line, "the file ends before the '}' that closes the game");
    }
  }

  private static Draft draft(String game, int line, Notation notation) {
    Matcher start = START.matcher(game);
    if (!start.lookingAt()) {
      throw Lines.error(line, Lines.quote(game) + " does not begin with {[C5]");
    }
    Map<Info, String> info = new EnumMap<>(Map.of(Info.RULE, Rule.RENJU.label()));
    Matcher field = FIELD.matcher(game);
    int at = start.end();
    for (int i = 0; field.region(at, game.length()).lookingAt(); i++, at = field.end()) {
      Info id = i < FIELDS.size() ? FIELDS.get(i) : Info.REMARK;
      info.merge(id, field.group(1).strip(), (a, b) -> a + "\n" + b);
    }
    info.computeIfPresent(Info.RESULT, (id, words) -> result(words));
    String moves = game.substring(at);
    return new Draft(info, notes -> Lines.at("line " + line, () -> tree(moves, notation)));
  }

  private static GameTree tree(String moves, Notation notation) {
    List<Ply> plies = new ArrayList<>();
    Map<Integer, String> marks = new HashMap<>();
    Matcher move = MOVE.matcher(moves);
    int at = 0;
    for (; move.region(at, moves.length()).lookingAt(); at = move.end()) {
      Stone stone = move.group(1).equalsIgnoreCase("B") ? Stone.BLACK : Stone.WHITE;
      plies.add(new Ply(stone, Point.parse(move.group(2) + move.group(3))));
      if (move.group(4) != null) {
        marks.put(plies.size(), move.group(4));
      }
    }
    if (!END.matcher(moves.substring(at)).matches()) {
      throw new IllegalArgumentException(
          Lines.quote(moves.substring(at)) + " is not a move such as B(H,8)");
    }
    GameTree tree = notation.named(plies);
    marks.forEach((index, mark) -> tree.root().mainLine().get(index).setComment(mark));
    return tree;
  }

  /** The words are "first hand wins", "second hand wins", and two for a draw. */
  private static String result(String words) {
    if (words.matches("(先手|黑方?)获?胜")) {
      return "B+";
    }
    if (words.matches("(后手|白方?)获?胜")) {
      return "W+";
    }
    return words.matches("[和平][棋局]?") ? "0" : words;
  }
}
