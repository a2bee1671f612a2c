/** What a learning run has measured, and its page. */
@Internal
@NullMarked
package tengen.train.curve;

import org.jspecify.annotations.NullMarked;
import tengen.rules.Internal;
