/** Matches and tournaments between any brains. */
@NullMarked
package tengen.referee;

import org.jspecify.annotations.NullMarked;
