/** Tengen as a player of whole games: its moves, its opening decisions, and balanced openings. */
@Internal
@NullMarked
package tengen.player;

import org.jspecify.annotations.NullMarked;
import tengen.rules.Internal;
