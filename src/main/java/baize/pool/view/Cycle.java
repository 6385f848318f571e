package baize.pool.view;

import java.util.List;

/** Steps through choices that go round. */
final class Cycle {
    private Cycle() {}

    /** The first of all, after the last or after one that is not among them. */
    static <T> T after(T current, List<T> all) {
        return all.get((all.indexOf(current) + 1) % all.size());
    }
}
