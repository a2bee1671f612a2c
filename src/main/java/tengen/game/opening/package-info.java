/** Opening rules, each a table of phases. */
@Internal
@NullMarked
package tengen.game.opening;

import org.jspecify.annotations.NullMarked;
import tengen.rules.Internal;
