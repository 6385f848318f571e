package baize.arcade.game;

import baize.arcade.physics.Body;
import baize.arcade.physics.Vec;
import baize.arcade.scene.Scene;
import baize.arcade.scene.SpriteImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * One way in which a level may not play as its maker meant, and what to do about it.
 *
 * @param pieces the ids of the bodies that it is about
 */
public record Advice(String text, Set<String> pieces) {
    private static final int UNTOUCHED_STEPS = 4 * 60;
    /** Metres. A piece that moves less has only settled. */
    private static final double SETTLING = 0.45;
    /** Metres short of a target's centre at which a bird can still strike it. */
    private static final double GRAZE = 1;

    /** All that there is to say, the gravest first. It steps the level for some seconds; any thread may call it. */
    public static List<Advice> on(Level level) {
        Scene.Built built = level.scene().build();
        List<Advice> all = new ArrayList<>();
        if (!level.hasTarget()) {
            all.add(new Advice("There is nothing to knock out. Add a moth, or make a piece a target.", Set.of()));
        }
        if (level.scene().file().gravity() == null) {
            all.add(new Advice(
                    "This level sets no gravity, so nothing falls. Choose one in the editor, or None if that is meant.",
                    Set.of()));
        }
        about(
                all,
                built,
                placed -> placed.body().contains(level.sling()),
                "A piece covers the sling, so no bird can leave it.");
        Body ground = level.scene().hasGround() ? built.world().bodies().get(0) : null;
        about(
                all,
                built,
                placed -> ground != null
                        && (isLoose(placed) || placed.spec().target())
                        && (placed.body().centreOfMass().y() < 0
                                || (isLoose(placed) && Overlaps.areDeep(placed.body(), ground, built.world()))),
                "Something is sunk in the ground. Lift it, or switch the ground off.");
        about(
                all,
                built,
                placed -> overlapsAnother(placed, built),
                "Pieces overlap, and will push each other apart. Move one of them.");
        // Whatever is wrong so far would make things move too.
        if (all.stream().allMatch(advice -> advice.pieces.isEmpty())) {
            watchUntouched(level, built, all);
        }
        about(
                all,
                built,
                placed -> placed.spec().target()
                        && isBeyondAThrow(level, placed.body().position()),
                "A target is beyond a full pull of the sling. Bring it nearer, or weaken gravity.");
        Set<SpriteImage> haloed = built.bodies().stream()
                .map(Scene.Placed::picture)
                .distinct()
                .filter(picture -> !picture.isBuiltIn()
                        && picture.solidFrom() == 1
                        && picture.silhouette().hasSolidHalo())
                .collect(Collectors.toSet());
        about(
                all,
                built,
                placed -> haloed.contains(placed.picture()),
                "A picture's faint shadow or glow is solid, so things rest on thin air. Its Outline, in the editor, can leave that out.");
        return all;
    }

    private static void about(List<Advice> all, Scene.Built built, Predicate<Scene.Placed> applies, String text) {
        Set<String> pieces = built.bodies().stream()
                .filter(applies)
                .map(placed -> placed.spec().id())
                .collect(Collectors.toSet());
        if (!pieces.isEmpty()) {
            all.add(new Advice(text, pieces));
        }
    }

    private static boolean isLoose(Scene.Placed placed) {
        return !placed.spec().isStatic();
    }

    private static boolean overlapsAnother(Scene.Placed placed, Scene.Built built) {
        return built.bodies().stream()
                .anyMatch(other -> (isLoose(placed) || isLoose(other))
                        && Overlaps.areDeep(placed.body(), other.body(), built.world()));
    }

    private static void watchUntouched(Level level, Scene.Built built, List<Advice> all) {
        Round round = new Round(level, happening -> {});
        Map<String, Actor> actors = new HashMap<>();
        for (int i = 0; i < built.bodies().size(); i++) {
            actors.put(built.bodies().get(i).spec().id(), round.actors().get(i));
        }
        Function<Scene.Placed, Actor> after =
                placed -> Objects.requireNonNull(actors.get(placed.spec().id()));
        for (int step = 0; step < UNTOUCHED_STEPS; step++) {
            round.world().step();
        }
        Predicate<Scene.Placed> escaped =
                placed -> placed.spec().target() && !round.actors().contains(after.apply(placed));
        about(
                all,
                built,
                escaped,
                "A target leaves the field by itself, which counts as a knockout. Rest it on something, or make it Fixed.");
        about(
                all,
                built,
                escaped.negate()
                        .and(placed -> !placed.spec().movesByItself()
                                && after.apply(placed)
                                                .body()
                                                .position()
                                                .minus(placed.body().position())
                                                .length()
                                        > SETTLING),
                "Pieces fall or slide before the first shot. Rest them on something, or make them Fixed.");
    }

    /** The least speed that reaches a point {@code d} away in gravity {@code g} is the root of |g||d| - g·d. */
    private static boolean isBeyondAThrow(Level level, Vec target) {
        Vec away = target.minus(level.sling());
        Vec reach = away.length() > GRAZE ? away.times(1 - GRAZE / away.length()) : Vec.ZERO;
        return level.gravity().length() * reach.length() - level.gravity().dot(reach) > Aim.FULL_SPEED * Aim.FULL_SPEED;
    }
}
