package baize.pool.rules;

import java.util.List;

/**
 * What a game's score counts, and how far it is played.
 *
 * @param unit "racks" or "points". The player's last target is stored under it
 * @param standard the target unless another is agreed
 * @param usual the targets to offer
 */
public record Race(String unit, int standard, List<Integer> usual) {
    public static final Race RACKS = new Race("racks", 1, List.of(1, 2, 3, 5, 7));

    /** Such as "9-ball · race to 5". */
    public String heading(String title, int target) {
        if (!equals(RACKS)) {
            return title + " to " + target;
        }
        return target == 1 ? title : title + " · race to " + target;
    }
}
