package baize.pool.ai;

import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.InHand;
import baize.pool.rules.Outlook;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How promising a layout is for a player who is to shoot, by geometry alone. */
final class Prospects implements Outlook {
    /** In metres: the distance from which a good player expects to take a later ball. */
    private static final double USUAL_DISTANCE = 0.6;

    /** In metres: the free cloth that the cue ball needs behind a ball. */
    private static final double APPROACH = 0.25;

    // Straight on, and a cut of 35 degrees from either side.
    private static final double[] APPROACH_COS = {1, 0.819, 0.819};
    private static final double[] APPROACH_SIN = {0, 0.574, -0.574};

    /** The worth of a lane with 0, 1, 2 or 3 of those approaches free. */
    private static final double[] ROOM_WORTH = {0, 0.75, 0.9, 1};

    /** What is lost on the thinnest cut, which leaves little control of the cue ball. */
    private static final double CUT_COST = 0.2;

    /** What is lost on a dead straight shot, which cannot move the cue ball sideways. */
    private static final double STRAIGHT_COST = 0.03;

    /** What is lost with the cue ball on a rail, where it cannot be struck low. */
    private static final double RAIL_COST = 0.04;

    /** How much of a second shot's chance is added for having the choice. */
    private static final double CHOICE_WORTH = 0.35;

    /** In metres: a ball that passes a rack's centre nearer than this hits it. */
    private static final double RACK_RADIUS = 0.18;

    /** In metres: a break ball so far from the rack is half as good as one beside it. */
    private static final double BREAK_RANGE = 0.8;

    /** A cut with this sine, or a thinner one, leaves the cue ball enough speed to open a rack. */
    private static final double BREAK_CUT_SINE = 0.6;

    private static final int PLACES_ON_LINE = 5;

    private final LayoutSurvey survey;
    private final TableSpec table;
    private final List<@Nullable List<Lane>> openLanes = new ArrayList<>(Collections.nCopies(BallSet.CAPACITY, null));
    private final InHand inHand;
    private final double spread;
    private final double laterSpread;

    /** The spreads are deviations of the cue ball's direction in radians: on the next shot, and on later ones. */
    Prospects(LayoutSurvey survey, TableSpec table, InHand inHand, double spread, double laterSpread) {
        this.survey = survey;
        this.table = table;
        this.inHand = inHand;
        this.spread = spread;
        this.laterSpread = laterSpread;
    }

    @Override
    public double nextShot(BallSet targets, boolean last) {
        double best = 0;
        double second = 0;
        for (int rest = targets.bits(); rest != 0; rest &= rest - 1) {
            int ball = Integer.numberOfTrailingZeros(rest);
            double quality = 0;
            for (Lane open : openLanes(ball)) {
                Lane lane = survey.narrowed(ball, open, 0);
                if (lane != null) {
                    quality = Math.max(quality, quality(ball, lane, last));
                }
            }
            second = Math.max(second, Math.min(best, quality));
            best = Math.max(best, quality);
        }
        return best + (1 - best) * CHOICE_WORTH * second * second;
    }

    @Override
    public double distance(int ball, int other) {
        return survey.distance(ball, other);
    }

    @Override
    public double ease(int ball, BallSet down) {
        int gone = down.bits();
        double best = 0;
        double second = 0;
        for (Lane open : openLanes(ball)) {
            // Other balls only narrow a lane, so one that cannot count even when open is passed over.
            Lane lane = laterChance(open) > second ? survey.narrowed(ball, open, gone) : null;
            if (lane != null) {
                double worth = laterChance(lane);
                if (worth > second) {
                    worth *= ROOM_WORTH[freeApproaches(ball, lane, gone)];
                    second = Math.max(second, Math.min(best, worth));
                    best = Math.max(best, worth);
                }
            }
        }
        return best + (1 - best) * CHOICE_WORTH * second;
    }

    @Override
    public TableSpec table() {
        return table;
    }

    @Override
    public double breakBall(int ball, Point rackCentre) {
        double best = 0;
        for (Lane lane : openLanes(ball)) {
            double ghostX = survey.x(ball) - survey.reach() * lane.x();
            double ghostY = survey.y(ball) - survey.reach() * lane.y();
            // The cue ball comes at 45 degrees, from the side that is away from the rack.
            double side = Math.signum(aside(lane, rackCentre.x() - ghostX, rackCentre.y() - ghostY));
            double x = ghostX - APPROACH * (lane.x() - side * lane.y()) * Math.sqrt(0.5);
            double y = ghostY - APPROACH * (lane.y() + side * lane.x()) * Math.sqrt(0.5);
            if (toCushion(x, y) > table.ballRadius() && !crosses(ball, lane, rackCentre)) {
                best = Math.max(best, laterChance(lane) * intoRack(ball, lane, x, y, rackCentre));
            }
        }
        return best;
    }

    @Override
    public double breakShot(int ball, Point rackCentre) {
        if (inHand != InHand.NONE) {
            return nextShot(BallSet.of(ball), true) * breakBall(ball, rackCentre);
        }
        double x = survey.x(survey.cueBallId());
        double y = survey.y(survey.cueBallId());
        double best = 0;
        for (Lane open : openLanes(ball)) {
            Lane lane = survey.narrowed(ball, open, 0);
            if (lane != null) {
                best = Math.max(best, quality(ball, lane, x, y, true) * intoRack(ball, lane, x, y, rackCentre));
            }
        }
        return best;
    }

    /** How surely and how hard a cue ball from (x, y) goes on into the rack. It leaves at right angles to the lane. */
    private double intoRack(int ball, Lane lane, double x, double y, Point rack) {
        double ghostX = survey.x(ball) - survey.reach() * lane.x();
        double ghostY = survey.y(ball) - survey.reach() * lane.y();
        double dx = ghostX - x;
        double dy = ghostY - y;
        double across = aside(lane, rack.x() - ghostX, rack.y() - ghostY);
        double sine = Math.signum(across) * aside(lane, dx, dy) / Math.sqrt(dx * dx + dy * dy + Double.MIN_NORMAL);
        double wide = ((rack.x() - ghostX) * lane.x() + (rack.y() - ghostY) * lane.y()) / RACK_RADIUS;
        double far = across / BREAK_RANGE;
        return Math.max(0, Math.min(1, sine / BREAK_CUT_SINE)) / ((1 + wide * wide * wide * wide) * (1 + far * far));
    }

    /** Whether the rack would stand in the lane. */
    private boolean crosses(int ball, Lane lane, Point rack) {
        double dx = rack.x() - survey.x(ball);
        double dy = rack.y() - survey.y(ball);
        return dx * lane.x() + dy * lane.y() > 0 && Math.abs(aside(lane, dx, dy)) < RACK_RADIUS;
    }

    /** The part of (dx, dy) that is to the left of the lane. */
    private static double aside(Lane lane, double dx, double dy) {
        return dy * lane.x() - dx * lane.y();
    }

    @Override
    public double toCushion(int ball) {
        return toCushion(survey.x(ball), survey.y(ball));
    }

    @Override
    public boolean seesAny(BallSet targets) {
        for (int rest = targets.bits(); rest != 0; rest &= rest - 1) {
            if (survey.sees(
                    survey.x(survey.cueBallId()), survey.y(survey.cueBallId()), Integer.numberOfTrailingZeros(rest))) {
                return true;
            }
        }
        return false;
    }

    /** Most balls are asked about twice: as the next shot, and as a later one. */
    private List<Lane> openLanes(int ball) {
        List<Lane> lanes = openLanes.get(ball);
        if (lanes == null) {
            lanes = survey.openLanes(ball);
            openLanes.set(ball, lanes);
        }
        return lanes;
    }

    private double quality(int ball, Lane lane, boolean last) {
        if (inHand == InHand.NONE) {
            return quality(ball, lane, survey.x(survey.cueBallId()), survey.y(survey.cueBallId()), last);
        }
        if (inHand == InHand.ANYWHERE) {
            double stray = spread * APPROACH / (2 * table.ballRadius());
            return freeApproaches(ball, lane, 0) == 0 ? 0 : NormalDistribution.within(lane.halfAngle() / stray);
        }
        double best = 0;
        double span = Placements.span(table, inHand);
        boolean barred = inHand == InHand.KITCHEN && survey.y(ball) < table.headString();
        for (int i = 0; i < PLACES_ON_LINE && !barred; i++) {
            double x = (table.width() - span) / 2 + span * (i + 0.5) / PLACES_ON_LINE;
            best = Math.max(best, quality(ball, lane, x, inHand.line(table), last));
        }
        return best;
    }

    private double quality(int ball, Lane lane, double x, double y, boolean last) {
        double chance = survey.chance(ball, lane, x, y, spread, 0);
        if (chance == 0) {
            return 0;
        }
        double cut = survey.cut(ball, lane, x, y);
        double thin = (1 - cut) * (1 - cut);
        if (last) {
            return chance * (1 - CUT_COST * thin / 3);
        }
        double straight = Math.max(0, 1 - 60 * (1 - cut));

        double railed = Math.max(0, Math.min(1, 2 - toCushion(x, y) / (2 * table.ballRadius())));
        return chance * (1 - CUT_COST * thin - STRAIGHT_COST * straight - RAIL_COST * railed);
    }

    private double toCushion(double x, double y) {
        return Math.min(Math.min(x, table.width() - x), Math.min(y, table.length() - y));
    }

    private double laterChance(Lane lane) {
        return NormalDistribution.within(lane.halfAngle() * 2 * table.ballRadius() / (laterSpread * USUAL_DISTANCE));
    }

    private int freeApproaches(int ball, Lane lane, int gone) {

        double ghostX = survey.x(ball) - survey.reach() * lane.x();
        double ghostY = survey.y(ball) - survey.reach() * lane.y();
        if (!survey.hasRoomForCueBall(ghostX, ghostY)) {
            return 0;
        }
        int free = 0;
        for (int i = 0; i < APPROACH_COS.length; i++) {
            double x = ghostX - APPROACH * (lane.x() * APPROACH_COS[i] - lane.y() * APPROACH_SIN[i]);
            double y = ghostY - APPROACH * (lane.y() * APPROACH_COS[i] + lane.x() * APPROACH_SIN[i]);
            boolean onCloth = x > 0 && x < table.width() && y > 0 && y < table.length();
            if (onCloth && survey.clearance(x, y, ghostX, ghostY, survey.others(ball, gone)) > 0) {
                free++;
            }
        }
        return free;
    }
}
