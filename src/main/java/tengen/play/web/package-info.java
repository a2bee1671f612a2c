/** The server behind the page. */
@Internal
@NullMarked
package tengen.play.web;

import org.jspecify.annotations.NullMarked;
import tengen.rules.Internal;
