/** The manager's side of the protocol, for matches and for the conformance check. */
@Internal
@NullMarked
package tengen.referee.driver;

import org.jspecify.annotations.NullMarked;
import tengen.rules.Internal;
