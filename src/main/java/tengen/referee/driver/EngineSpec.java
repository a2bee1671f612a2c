package tengen.referee.driver;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tengen.game.TimeControl;

/**
 * An engine's settings. Zero means no limit, except for the turn time, where the protocol gives it
 * the meaning "move at once".
 *
 * @param name empty if the brain is to be asked
 * @param lineEnd null if it is to be found out
 * @param info further INFO lines, each a key and a value
 * @param replays how often one game is played again when this engine forfeits it
 */
public record EngineSpec(
    Launch launch,
    String name,
    @Nullable LineEnd lineEnd,
    TimeControl time,
    long nodes,
    int depth,
    List<String> info,
    int replays) {}
