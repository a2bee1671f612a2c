/** Self-play and the trainer. */
@NullMarked
package tengen.train;

import org.jspecify.annotations.NullMarked;
