/** A game against a friend on another machine: its invitation, its rules of consent, its server. */
@Internal
@NullMarked
package tengen.play.guest;

import org.jspecify.annotations.NullMarked;
import tengen.rules.Internal;
