/** The games of a file in any format: telling the format, picking games, converting them. */
@Internal
@NullMarked
package tengen.records.source;

import org.jspecify.annotations.NullMarked;
import tengen.rules.Internal;
