package baize.pool.fit;

import baize.pool.physics.Point;
import baize.pool.physics.Simulator;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Table;
import baize.store.BadInputException;
import baize.store.StoredFormat;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The tracked shots of one file, all checked against their table. */
public record TrackFile(Table table, List<TrackedShot> shots) {
    private static final int MAX_BYTES = 32 << 20;

    /** In seconds. On a later clock, a double no longer resolves the moment of the strike. */
    private static final int LATEST_TIME = 1_000_000;

    private static final StoredFormat<Fields> FORMAT = new StoredFormat<>("tracks", 1, Fields.class, MAX_BYTES);

    record Fields(Table table, List<ShotFields> shots) {
        Fields {
            Objects.requireNonNull(table, "table");
            if (Objects.requireNonNull(shots, "shots").isEmpty()) {
                throw new IllegalArgumentException("there is no shot in it");
            }
            // Refused here, a sample is given its line.
            tracked(table, shots);
        }
    }

    /** Without {@code cueBall}, ball 0 was struck. */
    record ShotFields(@Nullable Integer cueBall, Map<String, List<List<Double>>> tracks) {
        ShotFields {
            if (Objects.requireNonNull(tracks, "tracks").size() > Simulator.MAX_BALLS) {
                throw new IllegalArgumentException(
                        tracks.size() + " tracks are over the limit of " + Simulator.MAX_BALLS);
            }
        }

        TrackedShot on(TableSpec table) {
            return TrackedShot.of(
                    table,
                    cueBall == null ? 0 : cueBall,
                    tracks.entrySet().stream()
                            .map(entry -> track(entry.getKey(), entry.getValue(), table))
                            .sorted(Comparator.comparingInt(Track::ball))
                            .toList());
        }
    }

    /** Reads {@code file}, or throws a {@link BadInputException} that names the shot, the ball and the sample at fault. */
    public static TrackFile read(Path file) {
        Fields fields = FORMAT.read(file);
        return new TrackFile(fields.table(), tracked(fields.table(), fields.shots()));
    }

    private static List<TrackedShot> tracked(Table table, List<ShotFields> given) {
        List<TrackedShot> shots = new ArrayList<>();
        for (ShotFields shot : given) {
            try {
                shots.add(shot.on(table.spec()));
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("shots[" + shots.size() + "]: " + e.getMessage(), e);
            }
        }
        return List.copyOf(shots);
    }

    private static Track track(String key, List<List<Double>> rows, TableSpec table) {
        if (!key.matches("0|[1-9][0-9]{0,8}")) {
            throw new IllegalArgumentException("a track's name is its ball's id, a whole number, not \"" + key + "\"");
        }
        if (rows.isEmpty()) {
            throw new IllegalArgumentException("the track of ball " + key + " has no sample");
        }
        List<Track.Sample> samples = new ArrayList<>();
        for (List<Double> row : rows) {
            String fault = faultOf(
                    row,
                    samples.isEmpty() ? -1 : samples.get(samples.size() - 1).time(),
                    table);
            if (fault != null) {
                throw new IllegalArgumentException("tracks." + key + "[" + samples.size() + "]: " + fault);
            }
            samples.add(new Track.Sample(row.get(0), new Point(row.get(1), row.get(2))));
        }
        return new Track(Integer.parseInt(key), List.copyOf(samples));
    }

    private static @Nullable String faultOf(List<Double> row, double previousTime, TableSpec table) {
        if (row.size() != 3) {
            return "a sample needs 3 numbers, [t, x, y], but has " + row.size();
        }
        if (!row.stream().allMatch(Double::isFinite)) {
            return "a sample needs finite numbers, not " + row;
        }
        double time = row.get(0);
        if (time < 0 || time > LATEST_TIME) {
            return "the time must be from 0 to " + LATEST_TIME + " s, not " + time;
        }
        if (time <= previousTime) {
            return "times must increase, but " + time + " s follows " + previousTime + " s";
        }
        if (Math.abs(row.get(1) - table.width() / 2) > table.outerWidth() / 2
                || Math.abs(row.get(2) - table.length() / 2) > table.outerLength() / 2) {
            return "(" + row.get(1) + ", " + row.get(2) + ") is off the " + table.name() + " table, which is "
                    + table.width() + " by " + table.length() + " m";
        }
        return null;
    }
}
