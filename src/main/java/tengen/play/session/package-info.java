/** Players at a game and its tree of variations: all that the terminal and the page share. */
@Internal
@NullMarked
package tengen.play.session;

import org.jspecify.annotations.NullMarked;
import tengen.rules.Internal;
