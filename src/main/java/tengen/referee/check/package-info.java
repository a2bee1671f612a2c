/** A conformance suite for any brain that speaks the Gomocup protocol. */
@NullMarked
package tengen.referee.check;

import org.jspecify.annotations.NullMarked;
