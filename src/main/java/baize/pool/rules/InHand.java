package baize.pool.rules;

import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;

/** Where the player at the table may move the cue ball before shooting. */
public enum InHand implements Named {
    NONE,
    /** Behind the head string, the line excluded. */
    KITCHEN,
    ANYWHERE;

    /** Whether {@code place} lies in this area. Cushions and other balls are not looked at. */
    public boolean covers(TableSpec table, Point place) {
        return this == ANYWHERE || (this == KITCHEN && place.y() < table.headString());
    }
}
