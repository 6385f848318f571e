package baize.store;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Keeps apart the names in one file. */
public final class UniqueNames {
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> lastSuffix = new HashMap<>();

    /** {@code wanted}, or if it has been claimed before, {@code wanted} with a number, as in "wood.2". */
    public String claim(String wanted) {
        String name = wanted;
        while (!taken.add(name)) {
            name = wanted + "." + (lastSuffix.merge(wanted, 1, Integer::sum) + 1);
        }
        return name;
    }
}
