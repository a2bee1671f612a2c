/** The manager's end of the pipe: a brain as a child process, and the reading of its replies. */
@NullMarked
package tengen.protocol.manager;

import org.jspecify.annotations.NullMarked;
