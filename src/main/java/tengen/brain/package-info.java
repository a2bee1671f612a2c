/** The Gomocup brain: one protocol session over the search. */
@NullMarked
package tengen.brain;

import org.jspecify.annotations.NullMarked;
