/** The value and policy network. */
@NullMarked
package tengen.eval;

import org.jspecify.annotations.NullMarked;
