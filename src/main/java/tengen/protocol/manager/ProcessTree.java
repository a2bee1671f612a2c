package tengen.protocol.manager;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A brain and every process it started. On Linux that includes those whose parent has died: they
 * are known by a variable that they inherit, or by holding the brain's output pipe.
 */
final class ProcessTree {
  private static final String VARIABLE = "TENGEN_BRAIN_ID";
  private static final long SELF = ProcessHandle.current().pid();

  /** A tree that forks while it is being killed needs more than one sweep. */
  private static final int MAX_SWEEPS = 20;

  private final String mark;

  /** Processes that need no further look. Without this a busy machine would make refresh slow. */
  private final Set<Long> strangers = new HashSet<>(Proc.allPids());

  /** One look may catch a process in the middle of starting, so a stranger gets two. */
  private Set<Long> lookedAtOnce = Set.of();

  private volatile List<ProcessHandle> members = List.of();
  private long rootPid;
  private String pipe = "";

  /** An empty tree, for the process that this builder is about to start. */
  ProcessTree(ProcessBuilder builder) {
    String id = SELF + "-" + Long.toHexString(ThreadLocalRandom.current().nextLong());
    builder.environment().put(VARIABLE, id);
    mark = VARIABLE + "=" + id;
  }

  /** The entry in the environment of the brain, and of every child that inherits it. */
  String mark() {
    return mark;
  }

  synchronized void setRoot(ProcessHandle root) {
    rootPid = root.pid();
    members = List.of(root);
    String stdout = Proc.stdout(rootPid);
    // A brain may already have sent its output to a file or a device, which strangers share.
    pipe = stdout.startsWith("pipe:") && !stdout.equals(Proc.stdout(SELF)) ? stdout : "";
  }

  /** Looks for new members, and returns all that are alive. */
  synchronized List<ProcessHandle> refresh() {
    Map<Long, ProcessHandle> found = new LinkedHashMap<>();
    for (ProcessHandle member : members) {
      if (member.isAlive()) {
        found.put(member.pid(), member);
        if (!Proc.AVAILABLE) {
          member.descendants().forEach(child -> found.put(child.pid(), child));
        }
      }
    }
    List<Long> pids = Proc.allPids();
    strangers.retainAll(new HashSet<>(pids));
    Set<Long> lookedAt = new HashSet<>();
    for (long pid : pids) {
      if (strangers.contains(pid) || found.containsKey(pid)) {
        continue;
      }
      if (belongs(pid, found.keySet())) {
        ProcessHandle.of(pid).ifPresent(handle -> found.put(pid, handle));
      } else if (lookedAtOnce.contains(pid)) {
        strangers.add(pid);
      } else {
        lookedAt.add(pid);
      }
    }
    lookedAtOnce = lookedAt;
    found.keySet().removeIf(pid -> pid != rootPid && Proc.isWineService(pid));
    members = List.copyOf(found.values());
    return members;
  }

  private boolean belongs(long pid, Set<Long> known) {
    return known.contains(Proc.parent(pid))
        || Proc.read(pid, "environ").contains(mark + "\0")
        || (!pipe.isEmpty() && pipe.equals(Proc.stdout(pid)));
  }

  /** The members as last seen. */
  List<ProcessHandle> members() {
    return members;
  }

  /** Resident bytes of the members as last seen; a page that several share counts for each. */
  long residentBytes() {
    long total = 0;
    for (ProcessHandle member : members) {
      total += resident(member);
    }
    return total;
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
    Set<ProcessHandle> killed = new HashSet<>();
    for (int sweep = 0; sweep < MAX_SWEEPS; sweep++) {
      List<ProcessHandle> alive = refresh();
      alive.forEach(ProcessHandle::destroyForcibly);
      if (!killed.addAll(alive) && sweep > 0) {
        return;
      }
    }
  }
}
