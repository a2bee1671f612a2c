/** Match statistics: pair counts, Elo intervals and the sequential test. */
@NullMarked
package tengen.stats;

import org.jspecify.annotations.NullMarked;
