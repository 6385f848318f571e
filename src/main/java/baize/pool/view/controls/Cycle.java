package baize.pool.view.controls;

import java.util.List;

/** Steps through choices that go round. */
public final class Cycle {
    private Cycle() {}

    /** The first of all, after the last or after one that is not among them. */
    public static <T> T after(T current, List<T> all) {
        return all.get((all.indexOf(current) + 1) % all.size());
    }
}
