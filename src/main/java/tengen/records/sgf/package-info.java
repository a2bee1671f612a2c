/** SGF's syntax, and its nodes as the game model's tree. */
@Internal
@NullMarked
package tengen.records.sgf;

import org.jspecify.annotations.NullMarked;
import tengen.rules.Internal;
