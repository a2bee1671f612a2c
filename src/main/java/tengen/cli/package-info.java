/** The entry point and its thin commands. */
@NullMarked
package tengen.cli;

import org.jspecify.annotations.NullMarked;
