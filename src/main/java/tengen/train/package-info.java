/** Runs of self-play, of training, and of both in turn. */
@NullMarked
package tengen.train;

import org.jspecify.annotations.NullMarked;
