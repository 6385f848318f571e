package baize.pool.view.camera;

import baize.pool.match.PlayedShot;
import baize.pool.physics.Ball;
import baize.pool.physics.Shot;
import baize.pool.physics.ShotEvent;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Call;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The moment of a shot that a viewer waits for.
 *
 * @param ball the ball that arrives
 * @param met the ball that it arrives at; null at a pocket
 */
record Highlight(double seconds, int ball, @Nullable Integer met) {
    /** In metres: a ball that meets a cushion this near a pocket's mouth was played for it. */
    private static final double NEAR_MISS = 0.04;

    /** In balls' radii between centres: a cue ball that passes this near the second ball was played for it. */
    private static final double NEAR_CAROM_RADII = 6;

    private static final double SAMPLE_SECONDS = 0.02;

    /** A pot, or else the near miss of one; on a table without pockets the carom or its near miss; or else the first contact. */
    static Optional<Highlight> of(TableSpec table, PlayedShot played) {
        int cueBall = played.struck().ball();
        List<Highlight> contacts = played.shot().events().stream()
                .filter(event -> event.kind() == ShotEvent.Kind.BALL && event.involves(cueBall))
                .map(event -> new Highlight(
                        event.time(), cueBall, event.ball() == cueBall ? event.otherBall() : event.ball()))
                .toList();
        Optional<Highlight> first = contacts.stream().findFirst();
        if (table.pockets().isEmpty()) {
            return contacts.stream()
                    .filter(contact -> !Objects.equals(contact.met, contacts.get(0).met))
                    .findFirst()
                    .or(() -> first.flatMap(contact -> nearCarom(table, played.shot(), contact)))
                    .or(() -> first);
        }
        return pot(played)
                .or(() -> nearMiss(table, played.shot()))
                .map(event -> new Highlight(event.time(), event.ball(), null))
                .or(() -> first);
    }

    /** Of several: the called ball, or else the highest, which is the one that wins a game without calls. */
    private static Optional<ShotEvent> pot(PlayedShot played) {
        Call call = played.declared().call();
        return played.shot().events().stream()
                .filter(event -> event.kind() == ShotEvent.Kind.POCKET)
                .max(Comparator.comparingInt(
                        event -> call != null && call.ball() == event.ball() ? Integer.MAX_VALUE : event.ball()));
    }

    /** Cutting only to balls that drop would give the result away. */
    private static Optional<ShotEvent> nearMiss(TableSpec table, Shot shot) {
        int played = shot.firstContact().orElse(-1);
        return shot.events().stream()
                .filter(event -> event.kind() == ShotEvent.Kind.CUSHION && event.ball() == played)
                .findFirst()
                .filter(event -> table.pockets().stream()
                        .anyMatch(pocket -> pocket.mouth()
                                        .distanceTo(
                                                event.position().x(),
                                                event.position().y())
                                < NEAR_MISS));
    }

    /** Where the cue ball comes nearest to the ball that it has not hit. */
    private static Optional<Highlight> nearCarom(TableSpec table, Shot shot, Highlight first) {
        Highlight nearest = null;
        double least = NEAR_CAROM_RADII * table.ballRadius();
        for (double seconds = first.seconds; seconds < shot.duration(); seconds += SAMPLE_SECONDS) {
            Ball cueBall = shot.ballAt(first.ball, seconds);
            for (Ball other : shot.ballsAt(seconds)) {
                double gap = other.position().distanceTo(cueBall.position());
                if (other.id() != first.ball && !Objects.equals(other.id(), first.met) && gap < least) {
                    least = gap;
                    nearest = new Highlight(seconds, first.ball, other.id());
                }
            }
        }
        return Optional.ofNullable(nearest);
    }
}
