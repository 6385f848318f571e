package baize.pool.physics;

import java.util.List;
import java.util.OptionalInt;

/** What happened in a shot and where it left the balls: all that rules or a search need. */
public sealed class Outcome permits Shot {
    private final Recorder.Ending ending;
    private final double headString;

    Outcome(Recorder.Ending ending, TableSpec table) {
        this.ending = ending;
        headString = table.headString();
    }

    /** The events in order of time. Those of one instant are in the order in which they were resolved. */
    public final List<ShotEvent> events() {
        return ending.events();
    }

    /** Seconds until the last ball stops, spinning on the spot included. */
    public final double duration() {
        return ending.duration();
    }

    /** Every ball at the end, those that are gone too, in the order given. They can start the next shot as they are. */
    public final List<Ball> balls() {
        return ending.balls();
    }

    /** The ball with this id at the end. */
    public final Ball ball(int id) {
        return balls().get(indexOf(id));
    }

    /** The id of the first ball that the cue ball touched, if any. The cue ball is the one struck, or else ball 0. */
    public final OptionalInt firstContact() {
        return ending.firstContact() == Body.NONE ? OptionalInt.empty() : OptionalInt.of(ending.firstContact());
    }

    /** Whether the cue ball's centre was on or beyond the head string at any time before it first touched a ball. */
    public final boolean leftKitchenBeforeContact() {
        return ending.cueBallReach() >= headString;
    }

    /**
     * Whether the tip touched the cue ball again, or still, once that had met a ball that it was not frozen to. Only the
     * real model has such double hits.
     */
    public final boolean isDoubleHit() {
        return ending.doubleHit();
    }

    /** Whether the shot was cut off at {@link Simulator#MAX_EVENTS}, with the balls stopped where they were. */
    public final boolean isCapped() {
        return ending.capped();
    }

    final int indexOf(int id) {
        List<Ball> balls = balls();
        for (int i = 0; i < balls.size(); i++) {
            if (balls.get(i).id() == id) {
                return i;
            }
        }
        throw new IllegalArgumentException("there is no ball " + id + " in this shot");
    }
}
