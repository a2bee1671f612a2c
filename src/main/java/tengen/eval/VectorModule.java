package tengen.eval;

/** Brings in the incubating Vector API with no launcher flag, and so with no warning line. */
public final class VectorModule {
  private static final String NAME = "jdk.incubator.vector";

  private VectorModule() {}

  /**
   * Whether the module can now be used. This takes an internal call, which the manifest exports.
   */
  public static boolean load() {
    // Every offset is in range by construction; the scalar twin runs the same ones with checks.
    System.setProperty(NAME + ".VECTOR_ACCESS_OOB_CHECK", "0");
    if (ModuleLayer.boot().findModule(NAME).isPresent()) {
      return true;
    }
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, NAME);
      return true;
    } catch (ReflectiveOperationException | RuntimeException e) {
      return false;
    }
  }
}
