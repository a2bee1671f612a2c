/** The game for people, in a terminal or a browser. */
@NullMarked
package tengen.play;

import org.jspecify.annotations.NullMarked;
