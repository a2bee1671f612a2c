package tengen.play.guest;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A room as one role sees it; {@code room.js} describes each field. */
record RoomView(
    Record game,
    String role,
    @Nullable String colour,
    boolean mayMove,
    List<String> mayPropose,
    @Nullable Asked proposal,
    List<String> away,
    boolean met,
    boolean reviewing) {

  /** A proposal, and the colour of the player who made it. */
  record Asked(long id, String kind, String by, boolean declined) {}
}
