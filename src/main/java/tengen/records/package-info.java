/** Readers and writers for game records and openings. */
@NullMarked
package tengen.records;

import org.jspecify.annotations.NullMarked;
