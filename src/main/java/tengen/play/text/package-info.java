/** Phrases, and the languages that the terminal and the page say them in. */
@Internal
@NullMarked
package tengen.play.text;

import org.jspecify.annotations.NullMarked;
import tengen.rules.Internal;
