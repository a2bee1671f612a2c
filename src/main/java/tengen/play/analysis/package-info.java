/** Studying positions and games: threats in players' words, best moves, and reviews. */
@NullMarked
package tengen.play.analysis;

import org.jspecify.annotations.NullMarked;
