package baize.arcade.game;

import baize.arcade.physics.Body;
import baize.arcade.physics.Vec;
import baize.arcade.physics.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Whether bodies are in one another's way. Each of these leaves them where they were. */
public final class Overlaps {
    /** Metres. Bodies that a nudge would part merely touch, and the engine eases them apart. */
    private static final double NUDGE = 0.04;

    private static final List<Vec> NUDGES =
            List.of(Vec.ZERO, new Vec(0, NUDGE), new Vec(0, -NUDGE), new Vec(NUDGE, 0), new Vec(-NUDGE, 0));
    /** Metres. */
    private static final double STEP = 0.01;

    private Overlaps() {}

    static boolean areDeep(Body one, Body other, World world) {
        return areNear(one, other, world, 0) && NUDGES.stream().allMatch(nudge -> meets(one, nudge, List.of(other)));
    }

    /** The least shift, within {@code reach} metres along {@code down} or against it, at which these just rest on another body. */
    public static Optional<Vec> shiftToRest(List<Body> bodies, Vec down, double reach, World world) {
        List<Body> others = new ArrayList<>(world.bodies());
        others.removeAll(Set.copyOf(bodies));
        Map<Body, List<Body>> near = new LinkedHashMap<>();
        for (Body body : bodies) {
            near.put(
                    body,
                    others.stream()
                            .filter(other -> areNear(body, other, world, reach))
                            .toList());
        }
        Predicate<Vec> blocked =
                shift -> near.entrySet().stream().anyMatch(each -> meets(each.getKey(), shift, each.getValue()));
        boolean sunk = blocked.test(Vec.ZERO);
        Vec step = down.times((sunk ? -STEP : STEP) / down.length());
        for (int i = 1; i * STEP <= reach; i++) {
            if (blocked.test(step.times(i)) != sunk) {
                return Optional.of(step.times(sunk ? i : i - 1));
            }
        }
        return Optional.empty();
    }

    private static boolean meets(Body body, Vec shift, List<Body> others) {
        Vec home = body.position();
        body.place(home.plus(shift), body.angle());
        boolean meets = others.stream().anyMatch(body::overlaps);
        body.place(home, body.angle());
        return meets;
    }

    private static boolean areNear(Body one, Body other, World world, double slack) {
        double reach = (diagonal(one) + diagonal(other)) / 2 / world.pixelsPerMetre();
        return one.position().minus(other.position()).length() <= reach + slack;
    }

    private static double diagonal(Body body) {
        return Math.hypot(body.sprite().width(), body.sprite().height());
    }
}
