/** From settings to played games: matches and tuning. */
@Internal
@NullMarked
package tengen.referee.run;

import org.jspecify.annotations.NullMarked;
import tengen.rules.Internal;
