/** Threat solvers and the proofs that they write. */
@NullMarked
package tengen.solver;

import org.jspecify.annotations.NullMarked;
