/** Other programs' formats, each read into a tree of variations. */
@Internal
@NullMarked
package tengen.records.formats;

import org.jspecify.annotations.NullMarked;
import tengen.rules.Internal;
