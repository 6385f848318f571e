package baize.pool.physics;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One impact of many balls. Real balls stay in contact for some 0.3 ms and give by more than a rack's gaps, so an impact
 * among close balls is stepped through with Hertz's force until they part.
 *
 * <p>The steps are played on copies. The shot takes only their velocities and spins, so to the event loop a cluster lasts
 * no time and moves no ball, like any other impact.
 */
final class Cluster {
    /** In m/s. Slower impacts are left to the closed form, which ends the chatter of balls that lean on each other. */
    static final double LEAST_SPEED = 0.02;

    /** In seconds: no impact of two balls above the least speed lasts longer. */
    private static final double LONGEST_CONTACT = 1e-3;

    /** In seconds: the same for the tip on the cue ball. */
    private static final double LONGEST_TIP_CONTACT = 3e-3;

    /** An impact spreads, so it can reach balls that lie this many times as far off as one contact carries a ball. */
    private static final double REACH_IN_CONTACTS = 2;

    /** This many keep the result within 1% of the speed of the impact. */
    private static final int STEPS_PER_CONTACT = 24;

    /** Whatever is still pressed after this many steps is left to later events. */
    private static final int MOST_STEPS = 40 * STEPS_PER_CONTACT;

    private final Springs springs;
    private final List<Body> copies = new ArrayList<>();
    private final List<Integer> places = new ArrayList<>();
    private final List<Pair> pairs = new ArrayList<>();
    private final List<Pair> touched = new ArrayList<>();

    /** How the balls of a table give: two alike, and ball 0 against another. */
    record Springs(HertzSpring alike, HertzSpring withBallZero, BallSurface surface) {
        static Springs of(TableSpec table) {
            BallSurface surface = table.ballSurface();
            return new Springs(
                    HertzSpring.between(table.ball(1), table.ball(1), surface),
                    HertzSpring.between(table.ball(Ball.CUE), table.ball(1), surface),
                    surface);
        }
    }

    /** Two balls that may touch. {@code first} and {@code second} are their places in the event loop, in order. */
    static final class Pair {
        final int first;
        final int second;

        /** Whether they touched while the tip was on the cue ball. */
        boolean underTip;

        private final Body one;
        private final Body other;
        private final HertzSpring spring;
        private final double reach;
        private final double rise;
        private double impulse;

        private Pair(int first, int second, Body one, Body other, HertzSpring spring) {
            this.first = first;
            this.second = second;
            this.one = one;
            this.other = other;
            this.spring = spring;
            reach = one.kind.radius() + other.kind.radius();
            rise = other.kind.radius() - one.kind.radius();
        }

        private boolean overlaps() {
            double dx = other.x - one.x;
            double dy = other.y - one.y;
            double dz = other.z - one.z + rise;
            return dx * dx + dy * dy + dz * dz < reach * reach;
        }
    }

    /** Gathers the {@code seeds}, and every one of {@code balls} that is linked to them by gaps under {@code reach}. */
    private Cluster(Springs springs, Body[] bodies, long balls, long seeds, double now, double reach) {
        this.springs = springs;
        Body[] all = new Body[bodies.length];
        for (long rest = balls; rest != 0; rest &= rest - 1) {
            int i = Long.numberOfTrailingZeros(rest);
            all[i] = bodies[i].copyAt(now);
        }
        long searched = 0;
        for (long waiting = seeds; waiting != 0; waiting &= ~searched) {
            int i = Long.numberOfTrailingZeros(waiting);
            searched |= 1L << i;
            copies.add(all[i]);
            places.add(i);
            for (long rest = balls & ~searched; rest != 0; rest &= rest - 1) {
                int j = Long.numberOfTrailingZeros(rest);
                if (all[i].isWithin(reach, all[j])) {
                    waiting |= 1L << j;
                    addPair(Math.min(i, j), Math.max(i, j), all);
                }
            }
        }
    }

    /** Plays the impact of the two balls of {@code pair}, or returns null if no third ball takes part in it. */
    static @Nullable Cluster atImpact(
            Springs springs, Schedule schedule, Body[] bodies, long pair, double now, double closingSpeed) {
        if (closingSpeed < LEAST_SPEED) {
            return null;
        }
        Body first = bodies[Long.numberOfTrailingZeros(pair)];
        Body second = bodies[Long.numberOfTrailingZeros(Long.highestOneBit(pair))];
        double speed = first.speed() + second.speed();
        double margin = Math.max(first.kind.radius(), second.kind.radius()) + speed * LONGEST_CONTACT;
        long box = Boxes.of(
                Math.min(first.x, second.x) - margin,
                Math.min(first.y, second.y) - margin,
                Math.max(first.x, second.x) + margin,
                Math.max(first.y, second.y) + margin);
        for (long near = schedule.crossing(box) & ~pair; near != 0; near &= near - 1) {
            Body third = bodies[Long.numberOfTrailingZeros(near)].copyAt(now);
            double gap = Math.min(first.gapTo(third), second.gapTo(third));
            double fastest = speed + third.speed();
            if (gap < fastest * LONGEST_CONTACT
                    && gap < fastest * springs.alike().seconds(closingSpeed)) {
                double reach = REACH_IN_CONTACTS * fastest * springs.alike().seconds(closingSpeed);
                Cluster cluster = new Cluster(springs, bodies, schedule.inPlay(), pair, now, reach);
                cluster.play(closingSpeed, null);
                return cluster.touched.size() > 1 ? cluster : null;
            }
        }
        return null;
    }

    /** Plays the tip's first contact with the ball at {@code struck}, or returns null if that meets no ball during it. */
    static @Nullable Cluster atStroke(Springs springs, Body[] bodies, long inPlay, int struck, Stroke stroke) {
        double speed = stroke.ballSpeed();
        boolean crowded = false;
        for (Body other : bodies) {
            crowded |= other != stroke.ball && stroke.ball.isWithin(speed * LONGEST_TIP_CONTACT, other);
        }
        if (speed < LEAST_SPEED || !crowded) {
            return null;
        }
        double reach = speed * stroke.tipSpring().seconds(speed);
        Cluster cluster = new Cluster(springs, bodies, inPlay, 1L << struck, 0, reach);
        cluster.play(speed, stroke);
        return (cluster.pressedBalls() & 1L << struck) != 0 ? cluster : null;
    }

    /** Steps until nothing is pressed. {@code stroke}, if any, pushes the first seed at about {@code speed}. */
    private void play(double speed, @Nullable Stroke stroke) {
        double seconds = springs.alike().seconds(Math.max(speed, fastestPair())) / STEPS_PER_CONTACT;
        HertzSpring tip = stroke == null ? null : stroke.tipSpring();
        Body[] balls = copies.toArray(Body[]::new);
        Pair[] near = pairs.toArray(Pair[]::new);
        boolean pressed = true;
        for (int step = 0; pressed && step < MOST_STEPS; step++) {
            boolean underTip = stroke != null && tip != null && stroke.step(copies.get(0), tip, seconds);
            for (Body ball : balls) {
                ball.x += ball.vx * seconds;
                ball.y += ball.vy * seconds;
                ball.z += ball.vz * seconds;
            }
            pressed = underTip;
            for (Pair pair : near) {
                pressed |= pair.overlaps() && press(pair, seconds, underTip);
            }
        }
    }

    /** The pairs that pressed on each other, in the order in which they began to. */
    List<Pair> touched() {
        return touched;
    }

    /** The speed of a lone impact that would have pressed the pair as hard. */
    double closingSpeed(Pair pair) {
        double perMass = pair.one.kind.perMass() + pair.other.kind.perMass();
        return pair.impulse * perMass / (1 + springs.surface().restitution());
    }

    /** A bit for each ball that was pressed. */
    long pressedBalls() {
        long balls = 0;
        for (Pair pair : touched) {
            balls |= 1L << pair.first | 1L << pair.second;
        }
        return balls;
    }

    /** Gives the ball at this place in the event loop the velocity and spin that its copy ended with. */
    void handBack(int place, Body ball) {
        Body copy = copies.get(places.indexOf(place));
        ball.vx = copy.vx;
        ball.vy = copy.vy;
        ball.vz = copy.vz;
        ball.wx = copy.wx;
        ball.wy = copy.wy;
        ball.wz = copy.wz;
    }

    private void addPair(int first, int second, Body[] all) {
        HertzSpring spring = all[first].id == Ball.CUE ? springs.withBallZero() : springs.alike();
        pairs.add(new Pair(first, second, all[first], all[second], spring));
    }

    private double fastestPair() {
        double fastest = 0;
        for (Pair pair : pairs) {
            double x = pair.one.vx - pair.other.vx;
            double y = pair.one.vy - pair.other.vy;
            double z = pair.one.vz - pair.other.vz;
            fastest = Math.max(fastest, x * x + y * y + z * z);
        }
        return Math.sqrt(fastest);
    }

    private boolean press(Pair pair, double seconds, boolean underTip) {
        double dx = pair.other.x - pair.one.x;
        double dy = pair.other.y - pair.one.y;
        double dz = pair.other.z - pair.one.z + pair.rise;
        double distance = Math.sqrt(dx * dx + dy * dy + dz * dz);
        double perDistance = 1 / distance;
        double nx = dx * perDistance;
        double ny = dy * perDistance;
        double nz = dz * perDistance;
        double closing = RealImpacts.closingSpeed(pair.one, pair.other, nx, ny, nz);
        double impulse = pair.spring.force(Math.max(0, pair.reach - distance), closing) * seconds;
        // Balls that merely touch, to within rounding, press nothing.
        if (impulse == 0 || pair.reach - distance <= TableSpec.OVERLAP_TOLERANCE) {
            return false;
        }
        if (pair.impulse == 0) {
            touched.add(pair);
        }
        pair.impulse += impulse;
        pair.underTip |= underTip;
        RealImpacts.press(pair.one, pair.other, nx, ny, nz, impulse, springs.surface());
        return true;
    }
}
