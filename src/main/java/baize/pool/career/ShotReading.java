package baize.pool.career;

import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Referee;
import baize.pool.physics.Outcome;
import baize.pool.physics.Pocket;
import baize.pool.physics.PocketSpec;
import baize.pool.physics.Point;
import baize.pool.physics.Segment;
import baize.pool.physics.ShotEvent;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Collisions;
import baize.pool.rules.Headings;
import baize.pool.rules.Layout;
import baize.pool.rules.Position;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a shot was meant to do, read from simulating the stroke as it was aimed, before any error.
 *
 * @param distance of a pot, in metres, from the cue ball to the object ball and on to the pocket; in carom, to the first ball
 * @param cut of a pot, in degrees
 */
public record ShotReading(Kind kind, double distance, double cut) {
    /** The kinds of shot that are told apart. */
    public enum Kind {
        BREAK,
        /** A ball sent straight at a pocket. Without pockets, any stroke that meets a ball first. */
        DIRECT,
        /** A bank, kick or combination that scores as aimed. Without pockets, any stroke off a cushion first. */
        INDIRECT,
        /** Declared as one, or aimed at no pocket. */
        SAFETY
    }

    /** In radians: a ball that sets out this far wide of a pocket's mouth was still meant for it. */
    private static final double WIDE = Math.toRadians(6);

    /** In metres: so was one that gets this near. */
    private static final double SHORT = 0.2;

    /** In degrees: the thinnest cut of a pot that counts as good position. */
    private static final double EASY_CUT = 45;

    /** Its longest distance, in lengths of the table. */
    private static final double EASY_DISTANCE = 0.7;

    /** The shot at {@code step} of a match. */
    public static ShotReading of(Match match, int step) {
        Position before = match.positionBefore(step);
        Move.Shoot shot = (Move.Shoot) match.steps().get(step).move();
        if (before.breakShot()) {
            return of(Kind.BREAK);
        }
        if (shot.declared().safety() || shot.declared().pushOut()) {
            return of(Kind.SAFETY);
        }
        Referee referee = match.referee();
        Layout layout = before.layout();
        Outcome aimed =
                referee.simulator().outcome(layout.balls(), shot.strike().onBall(layout.cueBallId()));
        Optional<ShotReading> direct = Collisions.of(aimed, layout.cueBallId())
                .findFirst()
                .filter(event -> event.kind() == ShotEvent.Kind.BALL)
                .flatMap(contact -> direct(referee.table(), layout, aimed, contact));
        boolean scores = referee.table().pockets().isEmpty()
                || referee.judge(before, shot.declared(), aimed).ruling().isSuccess();
        return direct.orElse(of(scores ? Kind.INDIRECT : Kind.SAFETY));
    }

    /** Whether the player to shoot has a ball on with a clear, short and fairly straight pot. */
    static boolean hasEasyPot(Referee referee, Position position) {
        TableSpec table = referee.table();
        Layout layout = position.layout();
        for (int ball : referee.targets(position).and(layout.objectBalls()).ids()) {
            for (PocketSpec pocket : table.pockets()) {
                ShotReading pot = pot(table, layout, ball, pocket);
                if (pot.cut <= EASY_CUT
                        && pot.distance <= EASY_DISTANCE * table.length()
                        && isClear(
                                table,
                                layout,
                                ball,
                                new Segment(layout.at(ball), pocket.mouth().middle()))
                        && isClear(
                                table,
                                layout,
                                ball,
                                new Segment(layout.cueBall(), ghost(table, layout, ball, pocket)))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static ShotReading of(Kind kind) {
        return new ShotReading(kind, 0, 0);
    }

    private static Optional<ShotReading> direct(TableSpec table, Layout layout, Outcome aimed, ShotEvent contact) {
        int ball = Collisions.partner(contact, layout.cueBallId());
        Point at = layout.at(ball);
        double course = Headings.of(contact.position(), at);
        if (table.pockets().isEmpty()) {
            double cut = between(Headings.of(layout.cueBall(), contact.position()), course);
            return Optional.of(new ShotReading(Kind.DIRECT, layout.cueBall().distanceTo(at), Math.toDegrees(cut)));
        }
        Pocket dropped = aimed.ball(ball).pocket();
        double reach = Stream.concat(
                        Collisions.of(aimed, ball).map(ShotEvent::position),
                        Stream.of(aimed.ball(ball).position()))
                .mapToDouble(at::distanceTo)
                .max()
                .orElseThrow();
        return table.pockets().stream()
                .filter(pocket -> dropped == null || dropped == pocket.pocket())
                .filter(pocket -> {
                    double away = at.distanceTo(pocket.mouth().middle());
                    double mouth = Math.atan2(pocket.mouth().length() / 2, away);
                    return between(course, Headings.of(at, pocket.mouth().middle())) <= mouth + WIDE
                            && reach >= away - SHORT;
                })
                .findFirst()
                .map(pocket -> pot(table, layout, ball, pocket));
    }

    private static ShotReading pot(TableSpec table, Layout layout, int ball, PocketSpec pocket) {
        Point at = layout.at(ball);
        Point mouth = pocket.mouth().middle();
        double cut = between(Headings.of(layout.cueBall(), ghost(table, layout, ball, pocket)), Headings.of(at, mouth));
        return new ShotReading(
                Kind.DIRECT, layout.cueBall().distanceTo(at) + at.distanceTo(mouth), Math.toDegrees(cut));
    }

    /** Where the cue ball must be as it meets {@code ball}. */
    private static Point ghost(TableSpec table, Layout layout, int ball, PocketSpec pocket) {
        Point at = layout.at(ball);
        double back = Headings.of(pocket.mouth().middle(), at);
        double reach = Layout.reach(table, layout.cueBallId(), ball);
        return new Point(at.x() + reach * Math.cos(back), at.y() + reach * Math.sin(back));
    }

    private static boolean isClear(TableSpec table, Layout layout, int ball, Segment path) {
        return IntStream.of(layout.objectBalls().without(ball).ids())
                .mapToObj(layout::at)
                .noneMatch(other -> path.distanceTo(other.x(), other.y()) < 2 * table.ballRadius());
    }

    private static double between(double heading, double other) {
        return Math.abs(Headings.turn(other, heading));
    }
}
