package tengen.protocol.manager;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/**
 * A brain and every process it started. On Linux that includes those whose parent has died: they
 * are known by a variable that they inherit, or by holding the brain's output pipe.
 */
final class ProcessTree {
  private static final String VARIABLE = "TENGEN_BRAIN_ID";

  private static final long SELF = ProcessHandle.current().pid();

  /** A tree that forks while it is being killed needs more than one sweep. */
  private static final int MAX_SWEEPS = 20;

  private final ProcessHandle root;
  private final String mark;
  private final String pipe;
  private volatile List<ProcessHandle> members;

  ProcessTree(ProcessHandle root, String mark) {
    this.root = root;
    this.mark = mark;
    String stdout = Proc.stdout(root.pid());
    // A brain may already have sent its output to a file or a device, which strangers share.
    boolean own = stdout.startsWith("pipe:") && !stdout.equals(Proc.stdout(SELF));
    this.pipe = own ? stdout : "";
    this.members = List.of(root);
  }

  /** Marks the process about to be started; the result goes to the constructor. */
  static String mark(ProcessBuilder builder) {
    String id = UUID.randomUUID().toString();
    builder.environment().put(VARIABLE, id);
    return VARIABLE + "=" + id;
  }

  /** Looks for members afresh. It reads the system's whole process table, so it is slow. */
  List<ProcessHandle> refresh() {
    Set<ProcessHandle> found = new LinkedHashSet<>();
    members.stream().filter(ProcessHandle::isAlive).forEach(found::add);
    if (root.isAlive()) {
      root.descendants().forEach(found::add);
    }
    for (long pid : Proc.allPids()) {
      if (Proc.read(pid, "environ").contains(mark)
          || (!pipe.isEmpty() && pipe.equals(Proc.stdout(pid)))) {
        ProcessHandle.of(pid).ifPresent(found::add);
      }
    }
    found.removeIf(member -> !member.equals(root) && Proc.isWineService(member.pid()));
    members = List.copyOf(found);
    return members;
  }

  /** The members as last seen. */
  List<ProcessHandle> members() {
    return members;
  }

  /** Resident bytes of the members as last seen; a page that several share counts for each. */
  long residentBytes() {
    return members.stream().mapToLong(ProcessTree::resident).sum();
  }

  /** Like {@link #residentBytes}, but a shared page is divided among its users. Slower. */
  long proportionalBytes() {
    long total = 0;
    for (ProcessHandle member : members) {
      long share = Proc.bytes(member.pid(), "smaps_rollup", "Pss");
      total += share < 0 ? resident(member) : share;
    }
    return total;
  }

  private static long resident(ProcessHandle member) {
    return Math.max(0, Proc.bytes(member.pid(), "status", "VmRSS"));
  }

  synchronized void kill() {
    Set<ProcessHandle> killed = new LinkedHashSet<>();
    for (int sweep = 0; sweep < MAX_SWEEPS; sweep++) {
      List<ProcessHandle> alive = refresh();
      alive.forEach(ProcessHandle::destroyForcibly);
      if (!killed.addAll(alive)) {
        return;
      }
    }
  }
}
