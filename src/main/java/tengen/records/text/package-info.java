/** Bytes into characters and lines, as streams, and the errors that reading gives. */
@Internal
@NullMarked
package tengen.records.text;

import org.jspecify.annotations.NullMarked;
import tengen.rules.Internal;
