package baize.pool.rules;

import baize.pool.physics.Ball;
import baize.pool.physics.Outcome;
import baize.pool.physics.Pocket;
import baize.pool.physics.ShotEvent;
import baize.pool.physics.TableSpec;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the rules need to know of a shot, gathered from its events in the order in which they happened. */
final class ShotFacts {
    /** Hits this close together are simultaneous, in seconds: a hundredth of a millimetre at 1 m/s. */
    private static final double SAME_INSTANT = 1e-5;

    private final BallSet inKitchen;
    private final List<Call> drops = new ArrayList<>();
    private BallSet firstHits = BallSet.EMPTY;
    private BallSet toRail = BallSet.EMPTY;
    private BallSet toRailAfterContact = BallSet.EMPTY;
    private BallSet pocketed = BallSet.EMPTY;
    private BallSet toHeadString = BallSet.EMPTY;
    private double firstHitTime = Double.POSITIVE_INFINITY;
    private boolean scratch;
    private boolean leftKitchenFirst;

    /** A shot with no events yet, which starts with the balls {@code inKitchen} behind the head string. */
    ShotFacts(BallSet inKitchen) {
        this.inKitchen = inKitchen;
    }

    static ShotFacts of(TableSpec table, Layout before, Outcome shot) {
        ShotFacts facts = new ShotFacts(before.behind(table.headString()));
        if (shot.leftKitchenBeforeContact()) {
            facts.headString(Ball.CUE);
        }
        for (ShotEvent event : shot.events()) {
            Pocket pocket = event.pocket();
            if (pocket != null) {
                facts.drop(event.ball(), pocket);
            } else if (event.kind() == ShotEvent.Kind.CUSHION && !event.wasFrozenToCushion()) {
                facts.rail(event.ball());
            } else if (event.kind() == ShotEvent.Kind.BALL && event.ball() == Ball.CUE) {
                facts.hit(event.otherBall(), event.time());
            }
            // A ball is nearest to the head either where it turns back or where it stops.
            if (event.ball() != Ball.CUE && event.position().y() <= table.headString()) {
                facts.headString(event.ball());
            }
        }
        for (Ball ball : shot.balls()) {
            if (ball.id() != Ball.CUE && ball.y() <= table.headString()) {
                facts.headString(ball.id());
            }
        }
        return facts;
    }

    /** The cue ball hits {@code ball} at {@code time} seconds. */
    ShotFacts hit(int ball, double time) {
        firstHitTime = Math.min(firstHitTime, time);
        if (time <= firstHitTime + SAME_INSTANT) {
            firstHits = firstHits.with(ball);
        }
        return this;
    }

    /** {@code ball} touches a cushion that it is not frozen to. */
    ShotFacts rail(int ball) {
        toRail = toRail.with(ball);
        if (contact()) {
            toRailAfterContact = toRailAfterContact.with(ball);
        }
        return this;
    }

    ShotFacts drop(int ball, Pocket pocket) {
        if (ball == Ball.CUE) {
            scratch = true;
        } else {
            pocketed = pocketed.with(ball);
            drops.add(new Call(ball, pocket));
        }
        return rail(ball);
    }

    /** {@code ball} reaches the head string. */
    ShotFacts headString(int ball) {
        if (ball != Ball.CUE) {
            toHeadString = toHeadString.with(ball);
        } else if (!contact()) {
            leftKitchenFirst = true;
        }
        return this;
    }

    boolean contact() {
        return !firstHits.isEmpty();
    }

    /** The ball that the cue ball hit first, or the balls that it hit first at one instant. */
    BallSet firstHits() {
        return firstHits;
    }

    BallSet objectBallsToRail() {
        return toRail.without(Ball.CUE);
    }

    BallSet toRailAfterContact() {
        return toRailAfterContact;
    }

    BallSet objectBallsToHeadString() {
        return toHeadString;
    }

    /** The object balls that dropped. */
    BallSet pocketed() {
        return pocketed;
    }

    /** The same, each with its pocket, in order. */
    List<Call> drops() {
        return drops;
    }

    boolean made(@Nullable Call call) {
        return call != null && drops.contains(call);
    }

    boolean scratch() {
        return scratch;
    }

    /** The fouls that all three games share, for a shooter who had to hit one of {@code targets} first. */
    @Nullable
    Foul foul(Position before, BallSet targets) {
        if (scratch) {
            return Foul.SCRATCH;
        }
        if (!contact()) {
            return Foul.NO_CONTACT;
        }
        BallSet legalHits = firstHits.and(targets);
        if (legalHits.isEmpty()) {
            return Foul.WRONG_BALL;
        }
        if (before.inHand() == InHand.KITCHEN
                && !leftKitchenFirst
                && legalHits.without(inKitchen).isEmpty()) {
            return Foul.KITCHEN;
        }
        return pocketed.isEmpty() && toRailAfterContact.isEmpty() ? Foul.NO_RAIL : null;
    }

    /** The break that 8-ball and 9-ball ask for: an object ball drops, or four reach a rail. */
    boolean openBreak() {
        return !pocketed.isEmpty() || objectBallsToRail().size() >= 4;
    }
}
