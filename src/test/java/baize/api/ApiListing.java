package baize.api;

import static java.lang.reflect.Modifier.isAbstract;
import static java.lang.reflect.Modifier.isFinal;
import static java.lang.reflect.Modifier.isProtected;
import static java.lang.reflect.Modifier.isPublic;
import static java.lang.reflect.Modifier.isStatic;
import static java.util.stream.Collectors.joining;

import com.google.common.reflect.ClassPath;
import com.google.common.reflect.TypeToken;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a program may do with a type, and what it must, as one line each. A type's lines include what it inherits from
 * classes outside the JDK, so that moving a member up changes nothing.
 */
final class ApiListing {
    static final String MUST_IMPLEMENT = "must implement ";
    static final String SEPARATOR = ": ";

    private final Class<?> type;
    private final boolean extensible;
    private final List<String> lines = new ArrayList<>();

    private ApiListing(Class<?> type) {
        this.type = type;
        extensible = !isFinal(type.getModifiers())
                && !type.isSealed()
                && (type.isInterface()
                        || Arrays.stream(type.getDeclaredConstructors()).anyMatch(ApiListing::isOffered));
    }

    /** Prints the listing of the packages named, from the jars on the class path. */
    public static void main(String[] packages) throws IOException {
        ClassPath.from(ApiListing.class.getClassLoader()).getAllClasses().stream()
                .filter(info -> List.of(packages).contains(info.getPackageName()))
                .filter(info -> info.url().getProtocol().equals("jar"))
                .flatMap(info -> of(info.load()).stream())
                .sorted()
                .forEach(System.out::println);
    }

    /** Empty for a type that is not offered. */
    static List<String> of(Class<?> type) {
        return isOffered(type) ? new ApiListing(type).describe() : List.of();
    }

    private List<String> describe() {
        String kind = type.isInterface() ? "interface" : type.isEnum() ? "enum" : "class";
        lines.add(access(type.getModifiers()) + kind + " " + variables(type.getTypeParameters()));
        if (extensible) {
            lines.add("can be extended");
        }
        describeComponents();
        describeConstructors();
        Map<String, Method> methods = new HashMap<>();
        for (TypeToken<?> supertype : TypeToken.of(type).getTypes()) {
            Class<?> declaring = supertype.getRawType();
            if (declaring != type && isOffered(declaring) && !isImplied(declaring)) {
                lines.add("is a " + supertype.getType().getTypeName());
            }
            Arrays.stream(declaring.getDeclaredFields())
                    .filter(field -> isReachable(field) && !isInJdk(declaring))
                    .forEach(this::describe);
            // Subtypes come before their supertypes, but an interface can come before the class that implements it.
            Arrays.stream(declaring.getDeclaredMethods())
                    .filter(method -> declaring == type || !declaring.isInterface() || !isStatic(method.getModifiers()))
                    .filter(method -> !method.isSynthetic())
                    .forEach(method -> methods.merge(erasure(method), method, ApiListing::prevailing));
        }
        methods.values().stream().filter(this::isReachable).forEach(this::describe);
        return lines.stream()
                .map(line -> type.getName() + SEPARATOR + line.strip().replace(type.getPackageName() + ".", ""))
                .map(line -> line.replace("java.lang.", ""))
                .toList();
    }

    private void describeComponents() {
        RecordComponent[] components = type.getRecordComponents();
        for (int i = 0; components != null && i < components.length; i++) {
            lines.add("component " + i + " is " + components[i].getName());
        }
    }

    private void describeConstructors() {
        for (Executable constructor : type.getDeclaredConstructors()) {
            String call = variables(constructor.getTypeParameters()) + parametersAndThrows(constructor);
            if (isPublic(constructor.getModifiers()) && !isAbstract(type.getModifiers())) {
                lines.add("new" + call);
            }
            if (extensible && isOffered(constructor)) {
                lines.add("super" + call);
            }
        }
    }

    private void describe(Field field) {
        int modifiers = field.getModifiers();
        lines.add(access(modifiers) + (isStatic(modifiers) ? "static " : "")
                + field.getGenericType().getTypeName() + " " + field.getName() + constantValue(field));
        if (!isFinal(modifiers)) {
            lines.add("can assign " + field.getName());
        }
    }

    private void describe(Method method) {
        int modifiers = method.getModifiers();
        String signature = variables(method.getTypeParameters())
                + method.getGenericReturnType().getTypeName() + " " + method.getName() + parametersAndThrows(method);
        if (extensible && isAbstract(modifiers)) {
            lines.add(MUST_IMPLEMENT + signature);
        }
        // The JDK's methods differ between its versions, and Object's are there whether or not they are overridden.
        if (isInJdk(method.getDeclaringClass())
                || signature.matches(".* (equals\\(.*Object|hashCode\\(|toString\\()\\)")) {
            return;
        }
        lines.add(access(modifiers) + (isStatic(modifiers) ? "static " : "") + signature);
        if (extensible && !isFinal(modifiers) && !isStatic(modifiers)) {
            lines.add("can override " + access(modifiers) + signature);
        }
    }

    /** The value that a program's compiler copies, or the place of an enum's constant. */
    private static String constantValue(Field field) {
        boolean plain = field.getType().isPrimitive() || field.getType() == String.class;
        if (!isStatic(field.getModifiers()) || !isFinal(field.getModifiers()) || !(plain || field.isEnumConstant())) {
            return "";
        }
        try {
            field.setAccessible(true);
            return " = " + (field.get(null) instanceof Enum<?> constant ? constant.ordinal() : field.get(null));
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }

    private static Method prevailing(Method first, Method later) {
        boolean inheritedFromClass = first.getDeclaringClass().isInterface()
                && !later.getDeclaringClass().isInterface()
                && isPublic(later.getModifiers());
        return inheritedFromClass ? later : first;
    }

    private static String erasure(Method method) {
        return method.getName() + Arrays.toString(method.getParameterTypes());
    }

    private static String parametersAndThrows(Executable executable) {
        String parameters = names(Arrays.stream(executable.getGenericParameterTypes()), ", ");
        String checked = Arrays.stream(executable.getExceptionTypes())
                .filter(thrown -> !RuntimeException.class.isAssignableFrom(thrown))
                .map(Class::getName)
                .sorted()
                .collect(joining(", "));
        return "(" + (executable.isVarArgs() ? parameters.replaceFirst("\\[]$", "...") : parameters) + ")"
                + (checked.isEmpty() ? "" : " throws " + checked);
    }

    private static String variables(TypeVariable<?>[] variables) {
        return variables.length == 0
                ? ""
                : Arrays.stream(variables)
                        .map(variable -> variable + " extends " + names(Arrays.stream(variable.getBounds()), " & "))
                        .collect(joining(", ", "<", "> "));
    }

    private static String names(Stream<Type> types, String delimiter) {
        return types.map(Type::getTypeName).collect(joining(delimiter));
    }

    private static String access(int modifiers) {
        return isPublic(modifiers) ? "public " : "protected ";
    }

    private boolean isReachable(Member member) {
        return isPublic(member.getModifiers()) || (extensible && isProtected(member.getModifiers()));
    }

    private boolean isImplied(Class<?> supertype) {
        return supertype == Object.class || (type.isEnum() && supertype.isAssignableFrom(Enum.class));
    }

    private static boolean isOffered(Member member) {
        return isPublic(member.getModifiers()) || isProtected(member.getModifiers());
    }

    private static boolean isOffered(Class<?> type) {
        return (isPublic(type.getModifiers()) || isProtected(type.getModifiers()))
                && (type.getEnclosingClass() == null || isOffered(type.getEnclosingClass()));
    }

    private static boolean isInJdk(Class<?> type) {
        return type.getName().startsWith("java.");
    }
}
