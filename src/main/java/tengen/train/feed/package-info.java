/** Positions in batches, for the trainer that runs on a GPU. */
@Internal
@NullMarked
package tengen.train.feed;

import org.jspecify.annotations.NullMarked;
import tengen.rules.Internal;
