package baize.pool.rules;

import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;

/** Where the player at the table may move the cue ball before shooting. */
public enum InHand implements Named {
    NONE,
    /** Behind the head string, the line excluded. */
    KITCHEN,
    ANYWHERE,
    /** On or inside the half circle behind the twelve-foot table's baulk line. */
    D,
    /** On or behind the English pool table's baulk line. */
    BAULK;

    /** In metres: lets a ball that was set on a line count as on it. */
    private static final double ROUNDING = 1e-9;

    /** Whether {@code place} lies in this area. Cushions and other balls are not looked at. */
    public boolean covers(TableSpec table, Point place) {
        return switch (this) {
            case NONE -> false;
            case ANYWHERE -> true;
            case KITCHEN -> place.y() < line(table);
            case BAULK -> place.y() <= line(table) + ROUNDING;
            case D ->
                place.y() <= line(table) + ROUNDING
                        && place.distanceTo(Markings.centreOfD(table)) <= Markings.D_RADIUS + ROUNDING;
        };
    }

    /** The y at which this area ends, towards the foot. */
    public double line(TableSpec table) {
        return switch (this) {
            case NONE, ANYWHERE -> table.length();
            case KITCHEN -> table.headString();
            case BAULK -> Markings.baulkLine(table);
            case D -> Markings.D_LINE;
        };
    }
}
