package baize.pool.rules;

import java.util.List;

/**
 * What a game's score counts, and how far it is played.
 *
 * @param unit such as "racks" or "points". The player's last target is stored under it
 * @param countsRacks whether a match is several racks. If not, it is one game to so many points
 * @param standard the target unless another is agreed
 * @param usual the targets to offer
 */
public record Race(String unit, boolean countsRacks, int standard, List<Integer> usual) {
    public static final Race RACKS = ofRacks("racks");

    public static Race ofRacks(String unit) {
        return new Race(unit, true, 1, List.of(1, 2, 3, 5, 7));
    }

    public static Race ofPoints(String unit, int standard, List<Integer> usual) {
        return new Race(unit, false, standard, usual);
    }

    /** Such as "9-ball · race to 5". */
    public String heading(String title, int target) {
        if (!countsRacks) {
            return title + " to " + target;
        }
        return target == 1 ? title : title + " · race to " + target;
    }
}
