package baize.pool.games;

import baize.pool.physics.Ball;
import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.Declaration;
import baize.pool.rules.Foul;
import baize.pool.rules.Layout;
import baize.pool.rules.Position;
import baize.pool.rules.ShotFacts;
import org.jspecify.annotations.Nullable;

/** One stroke of snooker by itself: which ball was on, and what it scores or costs. */
final class SnookerStroke {
    private static final int NOBODY = -1;

    private final Frame frame;
    private final ShotFacts facts;
    private final Layout layout;
    private final BallSet touching;

    /** The colour after a red, or the free ball. */
    private final int nominated;

    /** The balls on, but for a free ball. */
    private final BallSet on;

    private final int valueOn;

    SnookerStroke(TableSpec table, Position before, Declaration declared, ShotFacts facts) {
        this.facts = facts;
        frame = Frame.of(before);
        layout = before.layout();
        touching = layout.touchingCueBall(table);
        // A striker who says nothing has nominated the ball that was obviously played at.
        BallSet obvious = facts.firstHits().and(nominable(before));
        Integer said = declared.nominated();
        nominated = said != null ? said : obvious.isEmpty() ? NOBODY : obvious.lowest();
        on = frame.colourNext() ? nominatedBall() : frame.ballsOn(layout);
        valueOn = on.isEmpty() ? Frame.BLACK_VALUE : SnookerBalls.value(on.lowest());
    }

    static BallSet nominable(Position position) {
        Frame frame = Frame.of(position);
        BallSet on = frame.ballsOn(position.layout());
        if (frame.freeBall()) {
            return position.layout().objectBalls().without(on);
        }
        return frame.colourNext() ? on : BallSet.EMPTY;
    }

    /** The nominated ball; none if there is none. */
    BallSet nominatedBall() {
        return nominated == NOBODY ? BallSet.EMPTY : BallSet.of(nominated);
    }

    /** The balls of which one had to be hit first. */
    BallSet toHit() {
        if (nominated != NOBODY) {
            return nominatedBall();
        }
        return frame.ballsOn(layout);
    }

    /** Whether a ball on was hit first, or counts as hit because the cue ball was touching it. */
    boolean hitBallOn() {
        return startedTouchingBallOn()
                || !facts.firstHits().and(countingAsHit()).isEmpty();
    }

    @Nullable
    Foul foul() {
        Foul ofStroke = facts.strokeFoul();
        if (ofStroke != null) {
            return ofStroke;
        }
        if (!hitBallOn()) {
            return facts.firstHits().isEmpty() ? Foul.NO_CONTACT : Foul.WRONG_BALL;
        }
        if (!wrongHits().isEmpty()) {
            return Foul.WRONG_BALL;
        }
        if (!wrongPots().isEmpty()) {
            return Foul.WRONG_POT;
        }
        if (!facts.pushed().isEmpty()) {
            return Foul.PUSH;
        }
        return facts.jumpedOverBall() ? Foul.JUMP : null;
    }

    /** What a foul costs: the highest value among the ball on and the balls concerned. */
    int penalty() {
        BallSet concerned = wrongHits()
                .or(wrongPots())
                .or(facts.pushed())
                .or(facts.offTable().without(Ball.CUE));
        int penalty = Math.max(Frame.LEAST_PENALTY, valueOn);
        for (int ball : concerned.without(nominatedBall()).ids()) {
            penalty = Math.max(penalty, SnookerBalls.value(ball));
        }
        return penalty;
    }

    /** What a legal stroke scores. Only reds, and a free ball with them, score more than once. */
    int points() {
        return valueOn
                * (valueOn == 1
                        ? facts.pocketed().size()
                        : Math.min(1, facts.pocketed().size()));
    }

    /** The colours that come back: all but one that was legally potted in its final turn. */
    BallSet spotted(boolean legal) {
        BallSet colours = facts.gone().and(SnookerBalls.COLOURS);
        return legal && !frame.colourNext() ? colours.without(on) : colours;
    }

    private boolean startedTouchingBallOn() {
        return !touching.and(countingAsHit()).isEmpty();
    }

    /** Unlike {@link #toHit}, none after a red until a colour is nominated. */
    private BallSet countingAsHit() {
        return nominated == NOBODY ? on : nominatedBall();
    }

    private BallSet wrongHits() {
        if (startedTouchingBallOn()) {
            return BallSet.EMPTY;
        }
        return facts.firstHits().without(on).without(nominatedBall());
    }

    private BallSet wrongPots() {
        return facts.pocketed().without(on).without(nominatedBall());
    }
}
