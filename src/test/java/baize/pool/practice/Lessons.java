package baize.pool.practice;

import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.pool.rules.Declaration;

/** Finds lessons and plays strokes at them. */
final class Lessons {
    private Lessons() {}

    static Drill named(String id) {
        return Course.lessons().stream()
                .filter(lesson -> lesson.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    /** A first shot. */
    static DrillRun attempt(Drill drill, Strike strike) {
        DrillRun run = DrillRun.of(drill);
        play(run, run.start(), strike);
        return run;
    }

    static Match play(Exercise exercise, Match match, Strike strike) {
        Match played = shoot(match, strike);
        return exercise.judge(played, played.lastShot().orElseThrow());
    }

    static Match shoot(Match match, Strike strike) {
        return match.play(new Move.Shoot(match.referee().cleared(match.position(), strike), Declaration.NONE));
    }

    /** The demonstration's first stroke, harder by a factor and turned to the left by some degrees. */
    static Strike varied(Drill drill, double speedFactor, double degrees) {
        DrillStroke shown = drill.demonstration().get(0);
        return new DrillStroke(
                        shown.speed() * speedFactor,
                        shown.heading() + degrees,
                        shown.elevation(),
                        shown.side(),
                        shown.height(),
                        shown.cue())
                .strike();
    }

    static double heading(Point from, Point to) {
        return Math.atan2(to.y() - from.y(), to.x() - from.x());
    }
}
