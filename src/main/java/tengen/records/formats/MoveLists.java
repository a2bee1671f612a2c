package tengen.records.formats;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tengen.game.Ply;
import tengen.game.tree.GameTree;
import tengen.game.tree.Info;
import tengen.game.tree.Node;
import tengen.records.text.Lines;
import tengen.records.text.RecordException;
import tengen.rules.Point;
import tengen.rules.Rows;
import tengen.rules.Size;
import tengen.rules.Stone;

/**
 * Numbered lists such as {@code 1. h8 i9 2. j7}, with a number for each move or for each pair: as
 * people type them, as PlayOK exports them under tags, and as RenLib prints them under a board.
 */
public final class MoveLists {
  private static final int MAX_CHARACTERS = 100_000;
  private static final Pattern TAG = Pattern.compile("\\[\\s*(\\w{1,40})\\s+\"(.*)\"\\s*\\]");
  private static final Pattern FIRST_MOVE =
      Pattern.compile("(?i)\"?1\\s*+[.):\u3001]?\\s*+(?:[a-z]{1,2}\\d|pass)");
  private static final Pattern WITH_PASS = Pattern.compile("(?i)[a-z\\d\\s,]*pass[a-z\\d\\s,]*");
  private static final Pattern WORD =
      Pattern.compile(
          "(?i)(?<result>1-0|0-1|1/2(?:-1/2)?|0\\.5-0\\.5|\\*)|(?<number>\\d{1,4})[.):\u3001]*"
              + "|(?<pass>pass)|(?<choice>black|white|swap)|(?<gap>--)"
              + "|(?<point>[a-z]{1,2}\\d{1,3}(?!\\d))[!?]*"
              + "|\\{(?<comment>[^}]*)\\}|#.*|[\\s,;\"\uFF0C]+");
  private static final Pattern CHOICE = Pattern.compile("(?i)\\b(black|white|swap)\\b");
  private static final Map<String, Info> TAGS =
      Map.of(
          "black", Info.BLACK,
          "white", Info.WHITE,
          "event", Info.EVENT,
          "round", Info.ROUND,
          "date", Info.DATE,
          "site", Info.PLACE);

  private final Map<String, String> tags = new HashMap<>();
  private final StringBuilder text = new StringBuilder();
  private int firstLine;
  private int lastLine;

  private MoveLists() {}

  /** Whether a list begins on this line. */
  public static boolean begins(String line) {
    return FIRST_MOVE.matcher(line).lookingAt();
  }

  /** Whether a line is moves with no numbers, which pos notation would be but for a pass. */
  public static boolean hasPass(String line) {
    return line.matches("(?i)([a-z]{1,2}\\d|pass[\\s,]*[a-z]{1,2}\\d).*")
        && WITH_PASS.matcher(line).matches();
  }

  /** A tag, or a first move, begins the next game. What stands above a game's moves is skipped. */
  public static void read(Lines lines, Notation notation, Consumer<Draft> sink) {
    MoveLists game = new MoveLists();
    while (lines.next()) {
      Matcher tag = TAG.matcher(lines.text());
      String key = tag.matches() ? tag.group(1).toLowerCase(Locale.ROOT) : "";
      boolean first = begins(lines.text());
      if (game.tags.containsKey(key) || (game.hasMoves() && (first || !key.isEmpty()))) {
        sink.accept(game.draft(notation));
        game = new MoveLists();
      }
      if (key.equals("result") || key.equals("gametype") || TAGS.containsKey(key)) {
        game.tags.put(key, tag.group(2));
      } else if (first || game.hasMoves() || hasPass(lines.text())) {
        game.add(lines);
      }
    }
    sink.accept(game.draft(notation));
  }

  /** One line, with a number for each pair. The plies must alternate, Black first. */
  public static String format(List<Ply> plies, Size size, Rows rows) {
    StringBuilder list = new StringBuilder();
    for (int i = 0; i < plies.size(); i++) {
      Point point = plies.get(i).point();
      list.append(i % 2 == 0 ? " " + (i / 2 + 1) + ". " : " ");
      list.append(point == null ? "pass" : rows.name(point, size));
    }
    return list.toString().strip();
  }

  private boolean hasMoves() {
    return firstLine > 0;
  }

  private void add(Lines lines) {
    if (!hasMoves()) {
      firstLine = lines.number();
      lastLine = firstLine;
    }
    int breaks = lines.number() - lastLine;
    if ((long) text.length() + breaks + lines.text().length() > MAX_CHARACTERS) {
      throw RecordException.overLimit(lines.number(), "a game has more characters", MAX_CHARACTERS);
    }
    text.append("\n".repeat(breaks)).append(lines.text());
    lastLine = lines.number();
  }

  private Draft draft(Notation notation) {
    Map<Info, String> info = new EnumMap<>(Info.class);
    TAGS.forEach((key, id) -> info.put(id, tags.getOrDefault(key, "").replaceAll("^[?-]$", "")));
    info.put(Info.RESULT, result(tags.getOrDefault("result", "")));
    return new Draft(info, notes -> tree(sized(notation), notes));
  }

  /** PlayOK's GameType is its code for the game, and the board's side. */
  private Notation sized(Notation notation) {
    Matcher type = Pattern.compile("\\d+,(\\d{1,2})\\b").matcher(tags.getOrDefault("gametype", ""));
    return type.lookingAt() ? notation.on(Size.square(Integer.parseInt(type.group(1)))) : notation;
  }

  private GameTree tree(Notation notation, Consumer<String> notes) {
    List<Ply> plies = new ArrayList<>();
    Map<Integer, String> comments = new HashMap<>();
    String result = "";
    // PlayOK gives a choice of colour the place of a move, and "--" the place after it.
    boolean choices = CHOICE.matcher(text.toString().replaceAll("\\{[^{}]*\\}|#.*", "")).find();
    int places = 0;
    Matcher word = WORD.matcher(text);
    for (int at = 0; at < text.length(); at = word.end()) {
      if (!word.region(at, text.length()).lookingAt()) {
        String rest = text.substring(at).split("\\s", 2)[0];
        throw error(at, Lines.quote(rest) + " is not a move such as h8");
      }
      Stone stone = Stone.ofMove(plies.size());
      if (word.group("number") != null) {
        requireInOrder(word, plies.size(), places);
      } else if (word.group("point") != null) {
        plies.add(new Ply(stone, Point.parse(word.group("point"))));
        places++;
      } else if (word.group("pass") != null || (word.group("gap") != null && !choices)) {
        plies.add(new Ply(stone, null));
        places++;
      } else if (word.group("choice") != null || word.group("gap") != null) {
        places++;
      } else if (word.group("comment") != null) {
        comments.merge(plies.size(), word.group("comment").strip(), (a, b) -> a + "\n" + b);
      } else if (word.group("result") != null) {
        result = result(word.group("result"));
      }
    }
    if (choices && tags.containsKey("black")) {
      notes.accept(
          "colours were chosen in the opening; names and result are as the tags give them");
    }
    GameTree tree = Lines.at("line " + firstLine, () -> notation.named(plies));
    List<Node> nodes = tree.root().mainLine();
    comments.forEach((index, comment) -> nodes.get(index).setComment(comment));
    return tree.setInfo(Info.RESULT, result);
  }

  /** A number that does not fit means that moves are missing, and the rest change colour. */
  private void requireInOrder(Matcher word, int plies, int places) {
    int number = Integer.parseInt(word.group("number"));
    if (number != plies + 1 && (places % 2 != 0 || number != places / 2 + 1)) {
      throw error(word.start(), "the number " + number + " does not fit after " + plies + " moves");
    }
  }

  private IllegalArgumentException error(int at, String cause) {
    return Lines.error(
        firstLine + (int) text.chars().limit(at).filter(c -> c == '\n').count(), cause);
  }

  private static String result(String score) {
    return switch (score) {
      case "1-0" -> "B+";
      case "0-1" -> "W+";
      case "1/2", "1/2-1/2", "0.5-0.5" -> "0";
      default -> "";
    };
  }
}
