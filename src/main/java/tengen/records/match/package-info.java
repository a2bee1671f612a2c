/** The files in which the referee keeps a run. */
@Internal
@NullMarked
package tengen.records.match;

import org.jspecify.annotations.NullMarked;
import tengen.rules.Internal;
