package baize.hall;

import java.util.HashMap;
import java.util.Map;

/**
 * A ready way to light the hall. A mood sets the lights that the default hall came with, wherever they now stand, and
 * the view from the windows. Lights that the player added are left alone.
 */
public enum Mood {
    /** A quiet club at night: the default hall's own lighting. */
    CLUB,
    DAYLIGHT,
    /** Even white light on the table, and the room in the dark. */
    TOURNAMENT;

    private static final String AMBIENT = "ambient";
    private static final String SUN = "sun";
    private static final String WINDOW_VIEW = "view";

    private static final Finish DAY_VIEW =
            Finish.of(0, 0, 4).withEmissive(Rgb.WHITE).textured(BundledTexture.DAY);

    /** {@code hall} in this mood. A deleted light that the mood needs comes back, if there is room for it. */
    public Hall applyTo(Hall hall) {
        Hall result = hall;
        for (Thing original : Hall.standard().things()) {
            Light club = original.light();
            if (club == null) {
                continue;
            }
            Light light = relit(original.id(), club);
            Thing present = hall.find(original.id()).orElse(null);
            boolean needed =
                    light.on() && (original.shape() == null || original.id().equals(Hall.LAMP));
            if (present != null && present.light() != null) {
                result = result.with(present.withLight(light));
            } else if (present == null && needed && hasRoomForALight(result)) {
                result = result.with(original.withLight(light));
            }
        }
        return new Hall(result.things().stream().map(this::withView).toList());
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

    private Thing withView(Thing thing) {
        if (!thing.showsModel(Room.WINDOW_MODEL) && !thing.showsModel(Room.DOOR_MODEL)) {
            return thing;
        }
        Map<String, Finish> finishes = new HashMap<>(thing.finishes());
        finishes.compute(WINDOW_VIEW, (part, old) -> this == DAYLIGHT ? DAY_VIEW : null);
        return thing.withFinishes(finishes);
    }

    private static boolean hasRoomForALight(Hall hall) {
        return hall.things().size() < Hall.MAX_THINGS
                && hall.things().stream().filter(thing -> thing.light() != null).count() < Hall.MAX_LIGHTS;
    }
}
