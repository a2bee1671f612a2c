/** The network in floats, and how it is fitted to games. */
@Internal
@NullMarked
package tengen.train.fit;

import org.jspecify.annotations.NullMarked;
import tengen.rules.Internal;
