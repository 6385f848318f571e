package baize.arcade.physics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Keeps the list of pairs whose bounds overlap, by sorting the bodies along x and sweeping across them. */
final class BroadPhase {
    private static final Comparator<SolverBody> LEFT_TO_RIGHT = Comparator.comparingDouble(body -> body.minX);

    /** In the order in which they first met, which makes the solver's order repeatable. */
    final List<BodyPair> pairs = new ArrayList<>();

    private SolverBody[] sorted = new SolverBody[16];
    private int count;
    private boolean needsFullSort;

    // The sweep reads these in place of the bodies, which lie scattered in memory.
    private double[] left = new double[0];
    private double[] middleY = new double[0];
    private double[] halfY = new double[0];

    void add(SolverBody body) {
        if (count == sorted.length) {
            sorted = Arrays.copyOf(sorted, 2 * count);
        }
        sorted[count++] = body;
        needsFullSort = true;
    }

    void remove(SolverBody body) {
        int index = Arrays.asList(sorted).indexOf(body);
        System.arraycopy(sorted, index + 1, sorted, index, --count - index);
        Arrays.fill(sorted, count, count + 1, null);
        dropContactsOf(body);
    }

    /** Drops a body's contacts and wakes what leaned on it. */
    void dropContactsOf(SolverBody body) {
        for (BodyPair pair : pairs) {
            pair.found = pair.a != body && pair.b != body;
            if (!pair.found && !pair.contacts.isEmpty()) {
                (pair.a == body ? pair.b : pair.a).wake();
            }
        }
        dropLostPairs();
    }

    /** Adds the pairs that now overlap, and drops those that no longer do. */
    void refresh() {
        for (BodyPair pair : pairs) {
            pair.found = false;
        }
        addNewPairs();
        dropLostPairs();
    }

    void addNewPairs() {
        sort();
        if (left.length < count) {
            left = new double[sorted.length];
            middleY = new double[sorted.length];
            halfY = new double[sorted.length];
        }
        for (int i = 0; i < count; i++) {
            left[i] = sorted[i].minX;
            middleY[i] = (sorted[i].minY + sorted[i].maxY) / 2;
            halfY[i] = (sorted[i].maxY - sorted[i].minY) / 2;
        }
        for (int i = 0; i < count; i++) {
            double right = sorted[i].maxX;
            double middle = middleY[i];
            double half = halfY[i];
            for (int j = i + 1; j < count && left[j] <= right; j++) {
                if (Math.abs(middleY[j] - middle) <= halfY[j] + half) {
                    markPairFound(sorted[i], sorted[j]);
                }
            }
        }
    }

    /** The order changes little between steps, which suits an insertion sort. */
    private void sort() {
        if (needsFullSort) {
            Arrays.sort(sorted, 0, count, LEFT_TO_RIGHT);
            needsFullSort = false;
        }
        for (int i = 1; i < count; i++) {
            SolverBody body = sorted[i];
            int j = i;
            while (j > 0 && sorted[j - 1].minX > body.minX) {
                sorted[j] = sorted[j - 1];
                j--;
            }
            if (j < i) {
                sorted[j] = body;
            }
        }
    }

    private void markPairFound(SolverBody one, SolverBody other) {
        if (!one.isDynamic() && !other.isDynamic()) {
            return;
        }
        boolean oneIsLarger =
                one.shape.reach == other.shape.reach ? one.index < other.index : one.shape.reach > other.shape.reach;
        SolverBody larger = oneIsLarger ? one : other;
        SolverBody smaller = oneIsLarger ? other : one;
        for (int i = 0; i < smaller.pairs.size(); i++) {
            BodyPair known = smaller.pairs.get(i);
            if (known.a == larger) {
                known.found = true;
                return;
            }
        }
        BodyPair pair = new BodyPair(larger, smaller);
        pair.found = true;
        smaller.pairs.add(pair);
        pairs.add(pair);
    }

    private void dropLostPairs() {
        pairs.removeIf(pair -> !pair.found && pair.b.pairs.remove(pair));
    }
}
