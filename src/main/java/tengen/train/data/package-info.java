/** Self-play games and their files. */
@Internal
@NullMarked
package tengen.train.data;

import org.jspecify.annotations.NullMarked;
import tengen.rules.Internal;
