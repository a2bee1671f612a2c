/** Match statistics: pair counts, Elo intervals, the sequential test, ratings and tuning. */
@NullMarked
package tengen.stats;

import org.jspecify.annotations.NullMarked;
