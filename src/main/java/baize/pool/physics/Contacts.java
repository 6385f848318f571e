package baize.pool.physics;

/**
 * When a point with constant acceleration first meets a line, a circle or a sphere. Touching and closing is a contact now, and
 * touching and parting is none, so positions never need nudging. Times are seconds from now, up to {@code limit}.
 */
final class Contacts {
    static final double NEVER = Double.POSITIVE_INFINITY;

    /** In metres. A smaller gap is a touch, and a shallower overlap is a miss. */
    static final double TOUCH = 1e-12;

    /** In metres. A point this far behind a line is passing its end, not touching it. */
    private static final double BEHIND = -1e-6;

    /** In m/s. Below this, only the exact polynomial can tell a touch that closes from one that parts. */
    static final double CLEAR_SPEED = 1e-6;

    private static final int TANGENT_STEPS = 12;

    private Contacts() {}

    /** The first time that the gap {@code gap + rate t + bend t²} closes. */
    static double withLine(double gap, double rate, double bend, double limit) {
        if (rate < 0) {
            if (gap < BEHIND || lowest(gap, rate, bend, limit) >= (gap < 0 ? gap : 0) - TOUCH) {
                return NEVER;
            }
            return gap <= TOUCH ? 0 : 2 * gap / (Math.sqrt(Math.max(0, rate * rate - 4 * bend * gap)) - rate);
        }
        double last = gap + (rate + bend * limit) * limit;
        if (bend >= 0 || last >= -TOUCH) {
            return NEVER;
        }
        double widest = gap - rate * rate / (4 * bend);
        if (widest < BEHIND || last >= widest - TOUCH) {
            return NEVER;
        }
        double time = (rate + Math.sqrt(Math.max(0, rate * rate - 4 * bend * gap))) / (-2 * bend);
        return time <= limit ? time : NEVER;
    }

    /**
     * Whether the level point {@code p + v t + h t²} is sure to stay farther than {@code reach} from the origin. Its path
     * lies in a strip along its chord, and most circles are beside that strip.
     */
    static boolean passesBeside(
            double px, double py, double vx, double vy, double hx, double hy, double reach, double limit) {
        double chordX = vx + hx * limit;
        double chordY = vy + hy * limit;
        double oneEdge = chordX * py - chordY * px;
        double bulge = 0.125 * limit * (chordX * vy - chordY * vx);
        double clearance = Math.abs(oneEdge + bulge) - Math.abs(bulge);
        return clearance * Math.abs(clearance) > reach * reach * (chordX * chordX + chordY * chordY);
    }

    /** The first time that the level point {@code p + v t + h t²} comes within {@code reach} of the origin. */
    static double withCircle(
            double px, double py, double vx, double vy, double hx, double hy, double reach, double limit) {
        return passesBeside(px, py, vx, vy, hx, hy, reach, limit)
                ? NEVER
                : withSphere(new Parabola(px, py, 0, vx, vy, 0, hx, hy, 0), reach, limit);
    }

    /**
     * The first time that a point comes within {@code reach} of the origin. It cannot enter the sphere before it crosses
     * the tangent that faces it. Stepping to that crossing again and again converges like Newton's method, and never
     * steps over a contact.
     */
    static double withSphere(Parabola path, double reach, double limit) {
        double time = 0;
        for (int step = 0; step < TANGENT_STEPS; step++) {
            double x = path.x(time);
            double y = path.y(time);
            double z = path.z(time);
            double distance = Math.sqrt(x * x + y * y + z * z);
            // All three terms are scaled by the distance, which saves a division.
            double gap = (distance - reach) * distance;
            double rate = path.rateAlong(x, y, z, time);
            double bend = path.bendAlong(x, y, z);
            if (gap <= TOUCH * distance) {
                if (rate < -CLEAR_SPEED * distance) {
                    return time;
                }
                if (rate <= CLEAR_SPEED * distance) {
                    break;
                }
                gap = 0;
            }
            if (lowest(gap, rate, bend, limit - time) >= 0) {
                return NEVER;
            }
            time += untilClosed(gap, rate, bend);
            if (time > limit) {
                return NEVER;
            }
        }
        return path.gapTo(reach).firstClosing(limit);
    }

    /** The first time that {@code gap + rate t + bend t²} falls through zero, given that it does. */
    static double untilClosed(double gap, double rate, double bend) {
        double root = Math.sqrt(Math.abs(rate * rate - 4 * bend * gap));
        return rate < 0 ? 2 * gap / (root - rate) : (rate + root) / (-2 * bend);
    }

    /** The least value of {@code start + rate t + bend t²} for t from 0 to {@code limit}. */
    static double lowest(double start, double rate, double bend, double limit) {
        if (rate < 0 && rate + 2 * bend * limit > 0) {
            return start - rate * rate / (4 * bend);
        }
        return Math.min(start, start + (rate + bend * limit) * limit);
    }

    /** The greatest value of {@code start + rate t + bend t²} for t from 0 to {@code limit}. */
    static double highest(double start, double rate, double bend, double limit) {
        return -lowest(-start, -rate, -bend, limit);
    }
}
