package tengen.referee.driver;

import java.util.List;
import tengen.game.TimeControl;
import tengen.rules.Point;
import tengen.rules.Rule;
import tengen.rules.Size;

/** The commands that a manager sends. Lines are parted by LF, and the last has no end. */
public final class Requests {
  /** What managers send as time_left when there is no match time. */
  public static final long UNLIMITED = Integer.MAX_VALUE;

  private Requests() {}

  public static String start(Size size) {
    return size.width() == size.height()
        ? "START " + size.width()
        : "RECTSTART " + size.width() + "," + size.height();
  }

  /** What every manager tells a brain after START. */
  public static String limits(Rule rule, TimeControl time, long memoryBytes) {
    return ("INFO rule " + rule.code())
        + ("\nINFO timeout_turn " + time.turn())
        + ("\nINFO timeout_match " + time.millis())
        + ("\nINFO max_memory " + memoryBytes)
        + "\nINFO game_type 1"
        + (time.increment() > 0 ? "\nINFO time_increment " + time.increment() : "");
  }

  /** A request for a move, with the time that is left ahead of it. */
  public static String timed(long millisLeft, String request) {
    return "INFO time_left " + Math.min(UNLIMITED, millisLeft) + "\n" + request;
  }

  public static String turn(Point move) {
    return "TURN " + point(move);
  }

  /** The position after these moves, for the side to move. */
  public static String board(List<Point> moves) {
    StringBuilder text = new StringBuilder("BOARD\n");
    for (int i = 0; i < moves.size(); i++) {
      text.append(point(moves.get(i))).append((moves.size() - i) % 2 == 0 ? ",1\n" : ",2\n");
    }
    return text.append("DONE").toString();
  }

  public static String swap2(List<Point> stones) {
    StringBuilder text = new StringBuilder("SWAP2BOARD\n");
    stones.forEach(stone -> text.append(point(stone)).append('\n'));
    return text.append("DONE").toString();
  }

  public static String point(Point point) {
    return point.x() + "," + point.y();
  }
}
