package tengen;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** What code outside a class's package can rely on, a line for each fact. */
final class Signatures {
  private Signatures() {}

  /** Empty for a class that is not public. Members count wherever they are inherited from. */
  static Set<String> of(Class<?> type) {
    Set<String> lines = new TreeSet<>();
    for (Class<?> outer = type; outer != null; outer = outer.getEnclosingClass()) {
      if (!Modifier.isPublic(outer.getModifiers())) {
        return lines;
      }
    }
    lines.add(kind(type));
    addSupertypes(type, lines);
    for (Field field : type.getFields()) {
      if (isOurs(field.getDeclaringClass())) {
        lines.add(
            scope(field.getModifiers()) + field.getName() + ": " + name(field.getGenericType()));
      }
    }
    for (Constructor<?> constructor : type.getConstructors()) {
      lines.add("new" + parameters(constructor));
    }
    for (Method method : type.getMethods()) {
      if (isOurs(method.getDeclaringClass()) && !method.isSynthetic() && !isObjects(method)) {
        String result = ": " + name(method.getGenericReturnType());
        lines.add(scope(method.getModifiers()) + method.getName() + parameters(method) + result);
      }
    }
    return lines;
  }

  private static String kind(Class<?> type) {
    if (type.isInterface()) {
      return "interface";
    }
    return Modifier.isFinal(type.getModifiers()) || type.isEnum() ? "class" : "open class";
  }

  private static void addSupertypes(Class<?> type, Set<String> lines) {
    Class<?> parent = type.getSuperclass();
    if (parent != null && parent != Object.class) {
      lines.add("is " + name(parent));
      if (isOurs(parent)) {
        addSupertypes(parent, lines);
      }
    }
    Arrays.stream(type.getGenericInterfaces()).forEach(face -> lines.add("is " + name(face)));
  }

  private static boolean isOurs(Class<?> type) {
    return type.getName().startsWith("tengen.");
  }

  private static boolean isObjects(Method method) {
    return Arrays.stream(Object.class.getMethods())
        .anyMatch(
            common ->
                common.getName().equals(method.getName())
                    && Arrays.equals(common.getParameterTypes(), method.getParameterTypes()));
  }

  private static String scope(int modifiers) {
    return Modifier.isStatic(modifiers)
        ? "static "
        : Modifier.isAbstract(modifiers) ? "abstract " : "";
  }

  private static String parameters(Executable member) {
    String thrown = names(member.getGenericExceptionTypes());
    return "(%s%s)%s"
        .formatted(
            names(member.getGenericParameterTypes()),
            member.isVarArgs() ? "..." : "",
            thrown.isEmpty() ? "" : " throws " + thrown);
  }

  private static String names(Type[] types) {
    return Arrays.stream(types).map(Signatures::name).collect(Collectors.joining(", "));
  }

  private static String name(Type type) {
    return type.getTypeName().replaceAll("\\b(java\\.(lang|util)|tengen)\\.", "");
  }
}
