package baize.api;

import static baize.api.ApiListing.MUST_IMPLEMENT;
import static baize.api.ApiListing.SEPARATOR;

import java.util.List;
import java.util.stream.Stream;

/** Compares a released {@link ApiListing} with the types as they now are. */
final class ApiBreaks {
    private ApiBreaks() {}

    /** Everything that a program could do and no longer can, and everything that it newly must. */
    static List<String> between(List<String> released, ClassLoader now) {
        List<String> current = released.stream()
                .map(ApiBreaks::typeName)
                .distinct()
                .flatMap(name -> listing(name, now).stream())
                .toList();
        Stream<String> lost = released.stream()
                .filter(line -> !isDuty(line) && !current.contains(line) && !current.contains(widened(line)))
                .map(line -> "no longer true: " + line);
        Stream<String> imposed = current.stream()
                .filter(line -> isDuty(line) && !released.contains(line))
                .filter(line -> released.contains(typeName(line) + SEPARATOR + "can be extended"))
                .map(line -> "new duty: " + line);
        return Stream.concat(lost, imposed).toList();
    }

    private static List<String> listing(String typeName, ClassLoader loader) {
        try {
            return ApiListing.of(loader.loadClass(typeName));
        } catch (ClassNotFoundException gone) {
            return List.of();
        }
    }

    private static String typeName(String line) {
        return line.substring(0, line.indexOf(SEPARATOR));
    }

    private static boolean isDuty(String line) {
        return line.contains(SEPARATOR + MUST_IMPLEMENT);
    }

    private static String widened(String line) {
        return line.replace(SEPARATOR + "protected ", SEPARATOR + "public ");
    }
}
