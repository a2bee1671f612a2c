/** The report's page, as a file and served while it grows. */
@Internal
@NullMarked
package tengen.referee.report;

import org.jspecify.annotations.NullMarked;
import tengen.rules.Internal;
