/** A tree of variations, with comments, marks and whatever else a file says of each move. */
@Internal
@NullMarked
package tengen.game.tree;

import org.jspecify.annotations.NullMarked;
import tengen.rules.Internal;
