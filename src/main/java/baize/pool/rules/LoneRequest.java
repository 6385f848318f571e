package baize.pool.rules;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is said of a shot that has no match round it.
 *
 * @param group the shooter's balls, if they are named
 * @param on the ball on, if it is named
 */
public record LoneRequest(
        Layout layout, @Nullable String group, @Nullable String on, Declaration declared) {
    public static final LoneRequest BARE = new LoneRequest(Layout.of(List.of()), null, null, Declaration.NONE);

    public LoneRequest withoutPushOut(String game) {
        return refusing(declared.pushOut(), "pushOut: " + game + " has no push-out");
    }

    public LoneRequest withoutGroup(String game) {
        return refusing(group != null && !Named.folded(group).equals("open"), "group: " + game + " has no groups");
    }

    public LoneRequest withoutBallOn(String game) {
        return refusing(on != null, "on: " + game + " has no ball on");
    }

    /** The one of {@code groups} that is named, or the first if none is. */
    public <G extends Named> G groupAmong(G[] groups) {
        return Stream.of(groups)
                .filter(each -> group == null || each.id().equals(Named.folded(group)))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(Stream.of(groups)
                        .map(Named::id)
                        .collect(Collectors.joining(
                                "\", \"", "game.group: expected one of \"", "\", not \"" + group + '"'))));
    }

    public LoneStart startingIn(GameState state) {
        return new LoneStart(state, declared);
    }

    private LoneRequest refusing(boolean fault, String why) {
        if (fault) {
            throw new IllegalArgumentException("game." + why);
        }
        return this;
    }
}
