package tengen.referee.driver;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a brain is started, spoken to and ended.
 *
 * @param directory its working directory; null for ours
 * @param memoryBytes more than this and it is killed; 0 for no limit
 * @param pauseMillis the least time from a reply to the next command
 * @param endMillis how long it has to leave after END
 */
public record Launch(
    List<String> command,
    @Nullable Path directory,
    long memoryBytes,
    int pauseMillis,
    int endMillis) {}
