package tengen.referee.check;

import java.io.IOException;
import tengen.protocol.manager.BrainFault;
import tengen.referee.check.Finding.Status;

/** One row of the table: a short conversation with a fresh process. */
record Check(String group, String name, Need need, Body body) {

  /** How much the protocol asks, which decides what a refusal and a fault count as. */
  enum Need {
    REQUIRED(Status.FAIL, Status.FAIL),
    OPTIONAL(Status.SKIP, Status.FAIL),
    ADVISED(Status.WARN, Status.WARN);

    private final Status onRefusal;
    private final Status onFault;

    Need(Status onRefusal, Status onFault) {
      this.onRefusal = onRefusal;
      this.onFault = onFault;
    }

    Status onRefusal() {
      return onRefusal;
    }

    Status onFault() {
      return onFault;
    }
  }

  interface Body {
    Finding run(Probe brain) throws BrainFault, Declined, IOException;
  }
}
