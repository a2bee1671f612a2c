/** Gomocup commands and replies, for both ends of the pipe. */
@NullMarked
package tengen.protocol;

import org.jspecify.annotations.NullMarked;
