/** What games add up to: the schedule, standings, ratings and a tuning's path. */
@Internal
@NullMarked
package tengen.referee.results;

import org.jspecify.annotations.NullMarked;
import tengen.rules.Internal;
