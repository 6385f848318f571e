package baize.pool.games;

import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import java.util.ArrayList;
import java.util.List;

/**
 * The places of a rack, numbered row by row from the apex.
 *
 * @param rows how many balls each row holds
 * @param rowOnFootSpot counted from 0
 */
record RackShape(List<Integer> rows, int rowOnFootSpot) {
    static final RackShape FIFTEEN = new RackShape(List.of(1, 2, 3, 4, 5), 0);

    static final int APEX = 0;

    /** The middle of the third row. */
    static final int MIDDLE = 4;

    // The corners of FIFTEEN's back row.
    static final int BACK_LEFT = 10;
    static final int BACK_RIGHT = 14;

    /** Where the balls stand with {@code gap} metres between neighbours. */
    List<Point> places(TableSpec table, double gap) {
        double pitch = 2 * table.ballRadius() + gap;
        Point spot = table.footSpot();
        List<Point> places = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            double y = spot.y() + (row - rowOnFootSpot) * pitch * Math.sqrt(3) / 2;
            for (int i = 0; i < rows.get(row); i++) {
                places.add(new Point(spot.x() + (i - (rows.get(row) - 1) / 2.0) * pitch, y));
            }
        }
        return places;
    }
}
