package baize.pool.practice;

import baize.pool.physics.Ball;
import baize.pool.physics.Pocket;
import baize.pool.rules.BallSet;
import baize.pool.rules.Call;
import baize.pool.rules.Game;
import baize.pool.rules.Layout;
import baize.pool.rules.Named;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one shot of a drill has to do. Every part may be left out, but not all of them.
 *
 * @param hit the balls, one of which must be hit first
 * @param pot the balls, one of which must drop
 * @param pocket where it must drop
 * @param respot whether it then goes back to where the drill set it
 * @param carom the cue ball must hit two balls, and this many cushions before the second
 * @param toCushion so many balls must reach a cushion or a pocket after the first contact
 * @param hide the balls that the cue ball must be left unable to hit full
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Goal(
        BallSet hit,
        BallSet pot,

        @JsonSerialize(converter = Call.ToLabel.class) @JsonDeserialize(converter = Call.FromLabel.class) @Nullable
        Pocket pocket,

        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean respot,
        @Nullable Integer carom,
        @Nullable Route route,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) int toCushion,
        BallSet hide,
        List<Zone> zones) {
    private static final int MOST_CUSHIONS = 20;

    public Goal {
        hit = Objects.requireNonNullElse(hit, BallSet.EMPTY);
        pot = Objects.requireNonNullElse(pot, BallSet.EMPTY);
        hide = Objects.requireNonNullElse(hide, BallSet.EMPTY);
        zones = List.copyOf(Objects.requireNonNullElse(zones, List.of()));
        if (hit.or(pot).or(hide).contains(Ball.CUE)) {
            throw new IllegalArgumentException("ball 0, the cue ball, cannot be hit, potted or hidden");
        }
        if (hit.or(pot).or(hide).isEmpty() && carom == null && zones.isEmpty()) {
            throw new IllegalArgumentException("a goal needs one of hit, pot, carom, hide and zones");
        }
        if (pot.isEmpty() && (pocket != null || respot || route == Route.BANK)) {
            throw new IllegalArgumentException("pocket, respot and a bank need a ball to pot");
        }
        if (toCushion < 0 || toCushion > BallSet.CAPACITY || (carom != null && (carom < 0 || carom > MOST_CUSHIONS))) {
            throw new IllegalArgumentException(
                    "toCushion must be from 0 to " + BallSet.CAPACITY + ", and carom from 0 to " + MOST_CUSHIONS);
        }
    }

    static Goal hitting(int ball) {
        return new Goal(BallSet.of(ball), BallSet.EMPTY, null, false, null, null, 0, BallSet.EMPTY, List.of());
    }

    /** Every ball that it names. */
    BallSet balls() {
        return hit.or(pot)
                .or(hide)
                .or(BallSet.of(zones.stream().mapToInt(Zone::ball).toArray()));
    }

    /** Whether the balls that it needs are still there. */
    boolean isPossibleFrom(Layout layout) {
        return Stream.of(hit, pot, hide)
                        .allMatch(some -> some.isEmpty()
                                || !some.and(layout.objectBalls()).isEmpty())
                && zones.stream().allMatch(zone -> layout.has(zone.ball()));
    }

    /** Such as "Pot the 3 in the marked pocket, and stop the cue ball in the circle." */
    public String words(Game game) {
        List<String> parts = new ArrayList<>();
        if (!hit.isEmpty() && !hit.equals(pot)) {
            parts.add("hit " + oneOf(game, hit) + (pot.isEmpty() && carom == null ? "" : " first"));
        }
        if (!pot.isEmpty()) {
            parts.add("pot " + oneOf(game, pot) + (pocket == null ? "" : " in the marked pocket"));
        }
        if (carom != null) {
            parts.add("hit two balls" + (carom == 0 ? "" : " with " + cushions(carom) + " before the second"));
        }
        if (toCushion > 0) {
            parts.add("send " + (toCushion == 1 ? "a ball" : toCushion + " balls") + " to a cushion");
        }
        if (!hide.isEmpty()) {
            parts.add("leave " + (hide.size() == 1 ? oneOf(game, hide) : "the balls on") + " hidden");
        }
        zones.forEach(zone -> parts.add(
                "stop " + name(game, zone.ball()) + (zones.size() == 1 ? " in the circle" : " in its circle")));
        String last = parts.remove(parts.size() - 1);
        return Named.capitalised(parts.isEmpty() ? last : String.join(", ", parts) + " and " + last) + "."
                + (route == null ? "" : " " + Named.capitalised(route.demand()) + ".");
    }

    static String name(Game game, int ball) {
        return ball == Ball.CUE ? "the cue ball" : game.ballName(ball);
    }

    /** Such as "the 3", "a red", "the pink or the black" or "any ball". */
    static String oneOf(Game game, BallSet some) {
        List<String> names =
                IntStream.of(some.ids()).mapToObj(game::ballName).distinct().toList();
        return names.size() > 3 ? "any ball" : String.join(" or ", names);
    }

    static String cushions(int count) {
        return count == 1 ? "a cushion" : count + " cushions";
    }
}
