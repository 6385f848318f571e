package baize.pool.rules;

import baize.pool.physics.Ball;
import baize.pool.physics.Outcome;
import baize.pool.physics.Pocket;
import baize.pool.physics.Point;
import baize.pool.physics.Segment;
import baize.pool.physics.ShotEvent;
import baize.pool.physics.TableSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the rules need to know of a shot, gathered from its events in the order in which they happened. */
public final class ShotFacts {
    /** The cue ball meets {@code ball}, or a {@link #CUSHION}, at {@code time} seconds. */
    public record Contact(int ball, double time) {
        public static final int CUSHION = -1;
    }

    /** Hits this close together are simultaneous, in seconds: a hundredth of a millimetre at 1 m/s. */
    private static final double SAME_INSTANT = 1e-5;

    /** A touching ball that is hit this soon was played into, in seconds. No ball is back from a cushion by then. */
    private static final double AT_ONCE = 0.01;

    /** In metres: a ball that flies past another with less overlap than this has not jumped over it. */
    private static final double JUMP_MARGIN = 0.001;

    private final TableSpec table;
    private final Layout before;
    private final int cue;
    private final BallSet inKitchen;
    private final List<Contact> contacts = new ArrayList<>();
    private final List<Call> drops = new ArrayList<>();

    private BallSet toRail = BallSet.EMPTY;
    private BallSet toRailAfterContact = BallSet.EMPTY;
    private BallSet pocketed = BallSet.EMPTY;
    private BallSet toHeadString = BallSet.EMPTY;
    private boolean contact;
    private BallSet offTable = BallSet.EMPTY;
    private boolean scratch;
    private boolean doubleHit;
    private boolean leftKitchenFirst;
    private boolean intoFrozenCushion;
    private List<ShotEvent> events = List.of();
    private @Nullable List<Ball> ending;
    private @Nullable Layout rest;

    /** A shot from {@code before} with no events yet. */
    public ShotFacts(TableSpec table, Layout before) {
        this.table = table;
        this.before = before;
        cue = before.cueBallId();
        inKitchen = before.behind(table.headString());
    }

    public static ShotFacts of(TableSpec table, Layout before, Outcome shot) {
        ShotFacts facts = new ShotFacts(table, before);
        facts.events = shot.events();
        facts.ending = shot.balls();
        if (shot.leftKitchenBeforeContact()) {
            facts.headString(before.cueBallId());
        }
        for (ShotEvent event : shot.events()) {
            Pocket pocket = event.pocket();
            if (pocket != null) {
                facts.drop(event.ball(), pocket);
            } else if (event.kind() == ShotEvent.Kind.OFF_TABLE) {
                facts.leaveTable(event.ball());
            } else if (event.kind() == ShotEvent.Kind.CUSHION && !event.wasFrozenToCushion()) {
                facts.rail(event.ball(), event.time());
            } else if (event.kind() == ShotEvent.Kind.CUSHION && event.ball() == facts.cue && event.time() < AT_ONCE) {
                facts.intoFrozenCushion();
            } else if (event.kind() == ShotEvent.Kind.BALL && event.involves(before.cueBallId())) {
                facts.hit(Collisions.partner(event, facts.cue), event.time());
            }
            // A ball is nearest to the head either where it turns back or where it stops.
            if (event.ball() != before.cueBallId() && event.position().y() <= table.headString()) {
                facts.headString(event.ball());
            }
        }
        for (Ball ball : shot.balls()) {
            if (ball.id() != before.cueBallId() && ball.y() <= table.headString()) {
                facts.headString(ball.id());
            }
        }
        return shot.isDoubleHit() ? facts.doubleHit() : facts;
    }

    /** The cue ball hits {@code ball} at {@code time} seconds. */
    public ShotFacts hit(int ball, double time) {
        contacts.add(new Contact(ball, time));
        contact = true;
        return this;
    }

    /** {@code ball} touches a cushion that it is not frozen to. */
    public ShotFacts rail(int ball, double time) {
        if (ball == cue) {
            contacts.add(new Contact(Contact.CUSHION, time));
        }
        return reachRail(ball);
    }

    public ShotFacts drop(int ball, Pocket pocket) {
        if (ball == cue) {
            scratch = true;
        } else {
            pocketed = pocketed.with(ball);
            drops.add(new Call(ball, pocket));
        }
        return reachRail(ball);
    }

    public ShotFacts leaveTable(int ball) {
        offTable = offTable.with(ball);
        return reachRail(ball);
    }

    public ShotFacts doubleHit() {
        doubleHit = true;
        return this;
    }

    /** The cue ball is played into a cushion that it touches. */
    public ShotFacts intoFrozenCushion() {
        intoFrozenCushion = true;
        return this;
    }

    /** The balls stop like this, and not where they stood. */
    public ShotFacts restingAt(Layout layout) {
        rest = layout;
        return this;
    }

    /** {@code ball} reaches the head string. */
    public ShotFacts headString(int ball) {
        if (ball != cue) {
            toHeadString = toHeadString.with(ball);
        } else if (!contact) {
            leftKitchenFirst = true;
        }
        return this;
    }

    /** The number of the ball that was struck. */
    public int cueBallId() {
        return cue;
    }

    /** All that the cue ball met, in order. */
    public List<Contact> contacts() {
        return contacts;
    }

    /** The ball that the cue ball hit first, or the balls that it hit first at one instant. */
    public BallSet firstHits() {
        BallSet hits = BallSet.EMPTY;
        double latest = Double.POSITIVE_INFINITY;
        for (Contact each : contacts) {
            if (each.ball != Contact.CUSHION && each.time <= latest) {
                hits = hits.with(each.ball);
                latest = Math.min(latest, each.time + SAME_INSTANT);
            }
        }
        return hits;
    }

    /** The balls that are left on the table, before any is spotted. */
    public Layout rest() {
        if (rest == null) {
            rest = Layout.of(
                            ending != null
                                    ? ending
                                    : before.balls().stream()
                                            .filter(ball -> !isLost(ball.id()))
                                            .toList())
                    .striking(cue);
        }
        return rest;
    }

    /** The object balls that stopped in {@code area}, or met a cushion or a ball there once they were on their way. */
    public BallSet objectBallsReaching(Predicate<Point> area) {
        BallSet reached = BallSet.EMPTY;
        BallSet moving = BallSet.EMPTY;
        for (ShotEvent event : events) {
            BallSet involved = event.kind() == ShotEvent.Kind.BALL
                    ? BallSet.of(event.ball(), event.otherBall())
                    : BallSet.of(event.ball());
            // A ball that stands just short of the area may be hit at a point inside it.
            if (area.test(event.position())) {
                reached = reached.or(involved.and(moving));
            }
            moving = moving.or(involved);
        }
        for (Ball ball : rest().balls()) {
            reached = area.test(ball.position()) ? reached.with(ball.id()) : reached;
        }
        return reached.without(cue);
    }

    /** The balls that the cue ball touched at the start, and was played into. */
    public BallSet pushed() {
        BallSet hit = BallSet.EMPTY;
        for (Contact each : contacts) {
            hit = each.ball != Contact.CUSHION && each.time < AT_ONCE ? hit.with(each.ball) : hit;
        }
        return hit.isEmpty() ? hit : hit.and(before.touchingCueBall(table));
    }

    public boolean wasPlayedIntoFrozenCushion() {
        return intoFrozenCushion;
    }

    /** Whether the cue ball flew over any part of a ball on the way to its first ball, off a cushion or not. */
    public boolean jumpedOverBall() {
        Point from = before.cueBall();
        // No cushion lifts a rolling ball, so all the way to a landing was in the air. Any other way may have curved.
        boolean crossed = false;
        for (ShotEvent event : events) {
            if (event.kind() == ShotEvent.Kind.BALL) {
                return landedOverBall(from, event, crossed);
            }
            Point to = centreAt(event);
            crossed |= passesOverBall(new Segment(from, to), cue);
            if (crossed && event.kind() == ShotEvent.Kind.SLATE) {
                return true;
            }
            from = to;
        }
        return false;
    }

    /** Whether any ball reached a rail or dropped. */
    public boolean reachedAnyRail() {
        return !toRail.isEmpty();
    }

    public BallSet objectBallsToRail() {
        return toRail.without(cue);
    }

    public BallSet toRailAfterContact() {
        return toRailAfterContact;
    }

    public BallSet objectBallsToHeadString() {
        return toHeadString;
    }

    /** The object balls that dropped. */
    public BallSet pocketed() {
        return pocketed;
    }

    /** The same, each with its pocket, in order. */
    public List<Call> drops() {
        return drops;
    }

    public boolean made(@Nullable Call call) {
        return call != null && drops.contains(call);
    }

    /** The balls that left the table, the cue ball among them. */
    public BallSet offTable() {
        return offTable;
    }

    /** The object balls that dropped or left the table. */
    public BallSet gone() {
        return pocketed.or(offTable).without(cue);
    }

    /** Whether the cue ball dropped or left the table. */
    public boolean cueBallLost() {
        return scratch || offTable.contains(cue);
    }

    /** The fouls that do not depend on what was hit, and so hold even on a push-out. */
    public @Nullable Foul strokeFoul() {
        if (scratch) {
            return Foul.SCRATCH;
        }
        if (!offTable.isEmpty()) {
            return Foul.OFF_TABLE;
        }
        return doubleHit ? Foul.DOUBLE_HIT : null;
    }

    /** The usual fouls of pool, for a shooter who had to hit one of {@code targets} first. */
    public @Nullable Foul foul(Position position, BallSet targets) {
        Foul ofStroke = strokeFoul();
        if (ofStroke != null) {
            return ofStroke;
        }
        if (!contact) {
            return Foul.NO_CONTACT;
        }
        BallSet legalHits = firstHits().and(targets);
        if (legalHits.isEmpty()) {
            return Foul.WRONG_BALL;
        }
        if (position.inHand() == InHand.KITCHEN
                && !leftKitchenFirst
                && legalHits.without(inKitchen).isEmpty()) {
            return Foul.KITCHEN;
        }
        return pocketed.isEmpty() && toRailAfterContact.isEmpty() ? Foul.NO_RAIL : null;
    }

    /** Whether an object ball dropped, or four reached a rail. */
    public boolean openBreak() {
        return !pocketed.isEmpty() || objectBallsToRail().size() >= 4;
    }

    /** A cushion's event lies at the contact, and the cloth is on the cushion's left. */
    private Point centreAt(ShotEvent event) {
        Segment cushion = event.cushion();
        Point place = event.position();
        if (cushion == null) {
            return place;
        }
        double share = table.ball(cue).radius() / cushion.length();
        return new Point(
                place.x() - share * (cushion.to().y() - cushion.from().y()),
                place.y() + share * (cushion.to().x() - cushion.from().x()));
    }

    /** Seen from above, a ball in the air touches another inside that one's outline. */
    private boolean landedOverBall(Point from, ShotEvent hit, boolean crossedBefore) {
        int ball = Collisions.partner(hit, cue);
        Point centre = before.at(ball);
        Point touch = hit.position();
        double radius = table.ball(ball).radius();
        double scale = Layout.reach(table, cue, ball) / radius;
        Point arrival =
                new Point(centre.x() + (touch.x() - centre.x()) * scale, centre.y() + (touch.y() - centre.y()) * scale);
        return touch.distanceTo(centre) < radius - Ball.FROZEN_GAP
                && (crossedBefore || passesOverBall(new Segment(from, arrival), ball));
    }

    private boolean passesOverBall(Segment flight, int except) {
        for (Ball ball : before.balls()) {
            if (ball.id() != cue
                    && ball.id() != except
                    && flight.distanceTo(ball.x(), ball.y()) < Layout.reach(table, cue, ball.id()) - JUMP_MARGIN) {
                return true;
            }
        }
        return false;
    }

    private boolean isLost(int ball) {
        return ball == cue ? cueBallLost() : gone().contains(ball);
    }

    private ShotFacts reachRail(int ball) {
        toRail = toRail.with(ball);
        if (contact) {
            toRailAfterContact = toRailAfterContact.with(ball);
        }
        return this;
    }
}
