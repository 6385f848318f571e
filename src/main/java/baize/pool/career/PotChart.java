package baize.pool.career;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Direct pots by distance and angle. Each list has a row of {@link #BANDS} cuts, fullest first, for each of as many
 * distances, shortest first.
 */
public record PotChart(List<Integer> made, List<Integer> tried) {
    public static final int BANDS = 5;

    /** In degrees. The last band has no end. */
    public static final int CUT_BAND = 15;

    /** In metres. The first band is twice as wide, and the last has no end. */
    public static final double DISTANCE_BAND = 0.5;

    private static final int CELLS = BANDS * BANDS;

    /** In one cell of one match: more than a match file has room for, and too few for any sum to overflow. */
    static final int MOST_TRIES = 20_000;

    static final PotChart EMPTY = new PotChart(Collections.nCopies(CELLS, 0), Collections.nCopies(CELLS, 0));

    public PotChart {
        made = List.copyOf(Objects.requireNonNull(made, "made"));
        tried = List.copyOf(Objects.requireNonNull(tried, "tried"));
        if (made.size() != CELLS || tried.size() != CELLS) {
            throw new IllegalArgumentException("made and tried must each have " + CELLS + " numbers");
        }
        for (int cell = 0; cell < CELLS; cell++) {
            if (made.get(cell) < 0 || made.get(cell) > tried.get(cell)) {
                throw new IllegalArgumentException("made[" + cell + "] must be from 0 to tried[" + cell + "]");
            }
        }
    }

    public Share at(int distance, int cut) {
        return cell(distance * BANDS + cut);
    }

    public Share atDistance(int distance) {
        return sum(IntStream.range(0, BANDS).map(cut -> distance * BANDS + cut));
    }

    public Share atCut(int cut) {
        return sum(IntStream.range(0, BANDS).map(distance -> distance * BANDS + cut));
    }

    public Share total() {
        return new Share(sum(made), sum(tried));
    }

    PotChart with(ShotReading pot, boolean success) {
        int cell = band(pot.distance() / DISTANCE_BAND - 1) * BANDS + band(pot.cut() / CUT_BAND);
        return new PotChart(
                added(made, each -> each == cell && success ? 1 : 0), added(tried, each -> each == cell ? 1 : 0));
    }

    PotChart plus(PotChart other) {
        return new PotChart(added(made, other.made::get), added(tried, other.tried::get));
    }

    private Share cell(int cell) {
        return new Share(made.get(cell), tried.get(cell));
    }

    private Share sum(IntStream cells) {
        return cells.mapToObj(this::cell).reduce(Share.NONE, Share::plus);
    }

    private static int sum(List<Integer> counts) {
        return counts.stream().mapToInt(Integer::intValue).sum();
    }

    private static int band(double bands) {
        return Math.max(0, Math.min(BANDS - 1, (int) bands));
    }

    private static List<Integer> added(List<Integer> counts, IntUnaryOperator more) {
        return IntStream.range(0, CELLS)
                .mapToObj(cell -> counts.get(cell) + more.applyAsInt(cell))
                .toList();
    }
}
