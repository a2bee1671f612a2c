/** A game as steps between two seats, with its endings and its clocks. */
@Internal
@NullMarked
package tengen.game;

import org.jspecify.annotations.NullMarked;
import tengen.rules.Internal;
