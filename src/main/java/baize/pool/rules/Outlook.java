package baize.pool.rules;

import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;

/** What geometry says of one layout, for the player who is to shoot. A game values a position from these answers. */
public interface Outlook {
    TableSpec table();

    /** How good the best shot at one of {@code targets} is, from 0 to 1. The {@code last} needs no position after it. */
    double nextShot(BallSet targets, boolean last);

    /** How easily {@code ball} can be pocketed later, once the balls {@code gone} are down: from 0 to 1. */
    double ease(int ball, BallSet gone);

    /** How well {@code ball} lies, once the others are down, for a pot that sends the cue ball on into a rack. */
    double breakBall(int ball, Point rackCentre);

    /** How good such a pot is from where the cue ball is now. Both are from 0 to 1. */
    double breakShot(int ball, Point rackCentre);

    /** Between two balls' centres, in metres. */
    double distance(int ball, int other);

    /** From a ball's centre to the nearest cushion, in metres. */
    double toCushion(int ball);

    /** Whether the cue ball can hit some part of one of {@code targets} without a cushion. */
    boolean seesAny(BallSet targets);
}
