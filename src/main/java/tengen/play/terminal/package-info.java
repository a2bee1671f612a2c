/** The game in a console. */
@Internal
@NullMarked
package tengen.play.terminal;

import org.jspecify.annotations.NullMarked;
import tengen.rules.Internal;
