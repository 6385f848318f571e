package baize.hall;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/**
 * A ready way to light the hall. A mood sets the lights that the default hall came with, wherever they now stand, and
 * the view from the windows. Lights that the player added, and settings that they changed, are left alone.
 */
public enum Mood {
    /** A quiet club at night: the default hall's own lighting. */
    CLUB,
    DAYLIGHT,
    /** Even white light on the table, and the room in the dark. */
    TOURNAMENT;

    private static final String AMBIENT = "ambient";
    private static final String SUN = "sun";

    /** Switches agree by chance, so one colour or intensity that agrees outweighs them all. */
    private static final int EXACT_MATCH = Hall.MAX_LIGHTS;

    private static final Finish DAY_VIEW =
            Finish.of(0, 0, 4).withEmissive(Rgb.WHITE).textured(BundledTexture.DAY);

    /**
     * The mood that {@code hall} is in. No hall stores it: a day in the windows says daylight, and otherwise it is the
     * mood that most settings of the lights agree with. Editing a lamp therefore leaves it as it is.
     */
    public static Mood of(Hall hall) {
        if (hall.things().stream().anyMatch(Mood::showsDay)) {
            return DAYLIGHT;
        }
        return Collections.max(List.of(values()), Comparator.comparingInt(mood -> mood.likenessTo(hall)));
    }

    /** The lights of {@code hall} that the player has set otherwise than its mood does. */
    public static List<Thing> editedLights(Hall hall) {
        Mood mood = of(hall);
        return hall.things().stream()
                .filter(thing -> thing.light() != null
                        && mood.lightFor(thing)
                                .filter(light -> !light.equals(thing.light()))
                                .isPresent())
                .toList();
    }

    /** {@code hall} in this mood, but for each setting that the player has changed and each light that they deleted. */
    public Hall applyTo(Hall hall) {
        Mood before = of(hall);
        return relight(
                hall,
                (thing, light) -> light.relit(
                        before.lightFor(thing).orElse(light), lightFor(thing).orElse(light)),
                before::needs);
    }

    /** {@code hall} with its lights just as this mood has them. A deleted one that it needs comes back. */
    public Hall resetIn(Hall hall) {
        return relight(hall, (thing, light) -> lightFor(thing).orElse(light), original -> false);
    }

    /** A window or a door with this mood's view, unless it shows the player's own picture. Any other thing as it is. */
    public Thing withView(Thing thing) {
        Finish view = thing.finishes().get(Room.GLASS_PART);
        boolean ownPicture =
                view != null && !showsDay(thing) && !BundledTexture.NIGHT.key().equals(view.texture());
        if (!thing.hasGlass() || ownPicture || showsDay(thing) == (this == DAYLIGHT)) {
            return thing;
        }
        Map<String, Finish> finishes = new HashMap<>(thing.finishes());
        finishes.compute(Room.GLASS_PART, (part, old) -> this == DAYLIGHT ? DAY_VIEW : null);
        return thing.withFinishes(finishes);
    }

    private Hall relight(Hall hall, BiFunction<Thing, Light, Light> change, Predicate<Thing> staysDeleted) {
        Hall result = hall;
        for (Thing thing : hall.things()) {
            Light light = thing.light();
            Thing changed = withView(light == null ? thing : thing.withLight(change.apply(thing, light)));
            result = changed.equals(thing) ? result : result.with(changed);
        }
        for (Thing original : Hall.standard().things()) {
            if (needs(original)
                    && !staysDeleted.test(original)
                    && hall.find(original.id()).isEmpty()
                    && hasRoomForALight(result)) {
                result = result.with(original.withLight(lightFor(original).orElseThrow()));
            }
        }
        return result;
    }

    /** Whether the mood is not itself without this thing of the default hall. Wall lights are only furniture. */
    private boolean needs(Thing original) {
        return lightFor(original).filter(Light::on).isPresent()
                && (original.shape() == null || original.id().equals(Hall.LAMP));
    }

    /** Empty unless the thing is one of the default hall's lights. */
    private Optional<Light> lightFor(Thing thing) {
        return Hall.standard().find(thing.id()).map(Thing::light).map(club -> relit(thing.id(), club));
    }

    private int likenessTo(Hall hall) {
        int likeness = 0;
        for (Thing thing : hall.things()) {
            Light light = thing.light();
            Light own = light == null ? null : lightFor(thing).orElse(null);
            if (light != null && own != null) {
                likeness += (light.on() == own.on() ? 1 : 0)
                        + (light.colour().equals(own.colour()) ? EXACT_MATCH : 0)
                        + (light.intensity() == own.intensity() ? EXACT_MATCH : 0);
            }
        }
        return likeness;
    }

    private static boolean showsDay(Thing thing) {
        Finish view = thing.finishes().get(Room.GLASS_PART);
        return view != null && thing.hasGlass() && BundledTexture.DAY.key().equals(view.texture());
    }

    private Light relit(String id, Light club) {
        return switch (this) {
            case CLUB -> club;
            case DAYLIGHT ->
                switch (id) {
                    case Hall.LAMP -> club.withIntensity(0.3).withColour(new Rgb(0xfff8ee));
                    case AMBIENT -> club.withIntensity(0.95).withColour(new Rgb(0xf4f6ff));
                    case SUN -> club.withOn(true);
                    default -> club.withOn(false);
                };
            case TOURNAMENT ->
                switch (id) {
                    case Hall.LAMP ->
                        club.withIntensity(1.45).withColour(new Rgb(0xf6f9ff)).withCone(76);
                    case AMBIENT -> club.withIntensity(0.16).withColour(new Rgb(0xa8bcff));
                    default -> club.withOn(false);
                };
        };
    }

    private static boolean hasRoomForALight(Hall hall) {
        return hall.things().size() < Hall.MAX_THINGS
                && hall.things().stream().filter(thing -> thing.light() != null).count() < Hall.MAX_LIGHTS;
    }
}
