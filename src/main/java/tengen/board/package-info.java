/** The incremental board: line patterns, threats, fouls and forced moves. */
@NullMarked
package tengen.board;

import org.jspecify.annotations.NullMarked;
