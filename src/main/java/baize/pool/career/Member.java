package baize.pool.career;

import baize.pool.match.Level;
import baize.pool.match.Player;
import baize.pool.practice.Records;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * A person's profile.
 *
 * @param id never changes, and is never used again
 * @param drills the best score at each drill, by its id
 */
public record Member(String id, String name, Map<String, Integer> drills) {
    public Member {
        Objects.requireNonNull(id, "id");
        if (Player.human(name).name().isBlank()) {
            throw new IllegalArgumentException("a profile needs a name");
        }
        drills = Collections.unmodifiableMap(new TreeMap<>(Objects.requireNonNullElse(drills, Map.of())));
        drills.forEach((drill, score) -> {
            if (score == null || score < 0 || score > Records.TOP_SCORE) {
                throw new IllegalArgumentException(
                        "drills: the score at \"" + drill + "\" must be from 0 to " + Records.TOP_SCORE);
            }
        });
    }

    public Player player() {
        return playingAs(name);
    }

    /** In a match that counts for this profile, under any name. */
    public Player playingAs(String alias) {
        return new Player(alias, Level.HUMAN, id, null);
    }

    public boolean is(Player player) {
        return !player.computer() && id.equals(player.id());
    }

    public boolean isCalled(String other) {
        return name.strip().equalsIgnoreCase(other.strip());
    }
}
