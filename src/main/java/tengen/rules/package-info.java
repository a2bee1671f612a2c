/** The rules of the five variants, written to be read rather than to be fast. */
@NullMarked
package tengen.rules;

import org.jspecify.annotations.NullMarked;
