/** The alpha-beta search and its time and hash management. */
@NullMarked
package tengen.search;

import org.jspecify.annotations.NullMarked;
