/** How a network plays one game to learn from. */
@Internal
@NullMarked
package tengen.train.selfplay;

import org.jspecify.annotations.NullMarked;
import tengen.rules.Internal;
