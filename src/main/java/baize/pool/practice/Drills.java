package baize.pool.practice;

import baize.pool.match.Physics;
import baize.pool.physics.Ball;
import baize.pool.physics.Cue;
import baize.pool.physics.Pocket;
import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.pool.practice.Drill.Wording;
import baize.pool.rules.Layout;
import java.util.List;

/** The drills. Each demonstration lies near the middle of the range of strikes that pass. */
final class Drills {
    static final List<Drill> ALL = List.of(
            stop(),
            follow(),
            draw(),
            stun(),
            combination(),
            bank(),
            kick(),
            side(),
            position(),
            masse(),
            swerve(),
            jump());

    private Drills() {}

    private static Drill stop() {
        return new Drill(
                "stop-shot",
                Physics.SPIN,
                new Wording(
                        "Stop shot",
                        "Pot the 1 and stop the cue ball dead, in the circle.",
                        "Hit a little below centre, so that the backspin runs out just as the balls meet."),
                layout(Ball.at(0, 0.33, 1.6), Ball.at(1, 0.87, 2.14)),
                new Goal(1, Pocket.FOOT_RIGHT, Route.NO_CUSHION, new Zone(new Point(0.83, 2.1), 0.08)),
                strike(1.83, 45, 4.2, 0, -0.45));
    }

    private static Drill follow() {
        return new Drill(
                "follow",
                Physics.SPIN,
                new Wording(
                        "Follow",
                        "Pot the 1 and roll the cue ball on after it, into the circle.",
                        "Hit well above centre; your speed then sets how far it follows."),
                layout(Ball.at(0, 0.25, 1.52), Ball.at(1, 0.45, 1.72)),
                new Goal(1, Pocket.FOOT_RIGHT, Route.NO_CUSHION, new Zone(new Point(0.95, 2.22), 0.15)),
                strike(1.11, 44.95, 1.9, 0, 0.3));
    }

    private static Drill draw() {
        return new Drill(
                "draw",
                Physics.SPIN,
                new Wording(
                        "Draw",
                        "Pot the 1 and bring the cue ball back into the circle.",
                        "Hit well below centre, and harder to come back farther."),
                layout(Ball.at(0, 0.67, 1.94), Ball.at(1, 0.93, 2.2)),
                new Goal(1, Pocket.FOOT_RIGHT, Route.NO_CUSHION, new Zone(new Point(0.42, 1.69), 0.17)),
                strike(1.98, 44.95, 2.1, 0, -0.35));
    }

    private static Drill stun() {
        return new Drill(
                "stun",
                Physics.SPIN,
                new Wording(
                        "Stun",
                        "Cut the 1 in and send the cue ball off at a right angle, into the circle.",
                        "Hit below centre, so that the cue ball arrives sliding; any roll bends it forwards."),
                layout(Ball.at(0, 0.4, 1.55), Ball.at(1, 0.95, 1.27)),
                new Goal(1, Pocket.SIDE_RIGHT, Route.NO_CUSHION, new Zone(new Point(0.88, 0.66), 0.18)),
                strike(1.63, -29.44, 4, 0, -0.4));
    }

    private static Drill combination() {
        return new Drill(
                "combination",
                Physics.SPIN,
                new Wording(
                        "Combination",
                        "Hit the 1 into the 9, and pot the 9.",
                        "Picture where the 1 must touch the 9, and play the 1 to that spot."),
                layout(Ball.at(0, 0.75, 1.5), Ball.at(1, 0.4, 1.98), Ball.at(9, 0.22, 2.3)),
                new Goal(9, Pocket.FOOT_LEFT, Route.ANY, null),
                strike(0.72, 127.22, 0.8, 0, 0.4));
    }

    private static Drill bank() {
        return new Drill(
                "bank",
                Physics.SPIN,
                new Wording(
                        "Bank",
                        "Bank the 1 off the cushion behind it and back across the table, into the side pocket.",
                        "Aim the 1 at the pocket's mirror image in the cushion, then correct for speed."),
                layout(Ball.at(0, 0.45, 0.75), Ball.at(1, 0.95, 0.93)),
                new Goal(1, Pocket.SIDE_LEFT, Route.BANK, null),
                strike(2.52, 20.63, 3.4, 0, -0.25));
    }

    private static Drill kick() {
        return new Drill(
                "kick",
                Physics.SPIN,
                new Wording(
                        "Kick",
                        "The way to the 1 is blocked. Come off a cushion to pot it.",
                        "Aim at the 1's mirror image in the cushion, and roll the cue ball."),
                layout(
                        Ball.at(0, 0.5, 1.3),
                        Ball.at(1, 0.08, 2.46),
                        Ball.at(8, 0.38, 1.63),
                        Ball.at(12, 0.31, 1.61),
                        Ball.at(14, 0.45, 1.66)),
                new Goal(1, Pocket.FOOT_LEFT, Route.KICK, null),
                strike(0.93, 26.41, 1.5, 0, 0.25));
    }

    private static Drill side() {
        return new Drill(
                "side-spin",
                Physics.SPIN,
                new Wording(
                        "Side spin",
                        "Pot the 1, and use side spin to swing the cue ball off one cushion into the circle.",
                        "Hit above centre and to the left: left spin turns the rebound to the left."),
                layout(Ball.at(0, 0.7, 1.7), Ball.at(1, 1.05, 2.33)),
                new Goal(1, Pocket.FOOT_RIGHT, Route.SIDE_OFF_ONE_CUSHION, new Zone(new Point(0.37, 1.75), 0.22)),
                strike(2.45, 63.09, 0.75, 0.3, 0.25));
    }

    private static Drill position() {
        return new Drill(
                "position",
                Physics.SPIN,
                new Wording(
                        "Position",
                        "Pot the 1 and take the cue ball off two cushions into the circle, for a shot at the 2.",
                        "Hit firmly, near the centre, with a touch of right spin to carry it round."),
                layout(Ball.at(0, 0.6, 1.8), Ball.at(1, 0.2, 2.35), Ball.at(2, 0.3, 0.45)),
                new Goal(1, Pocket.FOOT_LEFT, Route.TWO_CUSHIONS, new Zone(new Point(0.77, 1.22), 0.25)),
                strike(3.24, 124.33, 1.2, -0.1, 0));
    }

    private static Drill jump() {
        return new Drill(
                "jump",
                Physics.REAL,
                new Wording(
                        "Jump",
                        "Jump the cue ball over the wall of balls, and pot the 1.",
                        "Take the jump cue, raise it to about 45° and hit the centre. More power jumps higher and farther."),
                layout(
                        Ball.at(0, 0.95, 1.3),
                        Ball.at(1, 1.2, 2.47),
                        Ball.at(8, 0.998, 1.525),
                        Ball.at(12, 0.939, 1.537),
                        Ball.at(14, 1.057, 1.512)),
                new Goal(1, Pocket.FOOT_RIGHT, Route.JUMP, null),
                strike(2.9, 79.2, 45, 0, 0).withCue(Cue.JUMP));
    }

    private static Drill swerve() {
        return new Drill(
                "swerve",
                Physics.REAL,
                new Wording(
                        "Swerve",
                        "The 8 half hides the 1. Bend the cue ball round it, and pot the 1.",
                        "Use the playing cue, not the jump cue. Raise it to about 30°, aim well to the right of the 8, and hit the left side."),
                layout(Ball.at(0, 0.32, 1.4), Ball.at(1, 0.07, 2.47), Ball.at(8, 0.19, 1.78)),
                new Goal(1, Pocket.FOOT_LEFT, Route.SWERVE, null),
                strike(1.9, 91, 30, 0.4, -0.1));
    }

    private static Drill masse() {
        return new Drill(
                "masse",
                Physics.SPIN,
                new Wording(
                        "Massé",
                        "Curve the cue ball round the 8, without a cushion, and pot the 1.",
                        "Raise the cue steeply, aim past the 8, and hit the side of the cue ball that you want it to curve towards."),
                layout(Ball.at(0, 0.62, 1.89), Ball.at(1, 1.19, 2.46), Ball.at(8, 0.86, 2.13)),
                new Goal(1, Pocket.FOOT_RIGHT, Route.CURVE, null),
                strike(3.79, 60.82, 69, -0.35, -0.1));
    }

    private static Layout layout(Ball... balls) {
        return Layout.of(List.of(balls));
    }

    /** Angles are in degrees. */
    private static Strike strike(double speed, double heading, double elevation, double side, double height) {
        return Strike.of(speed, Math.toRadians(heading))
                .withElevation(Math.toRadians(elevation))
                .withTip(side, height);
    }
}
