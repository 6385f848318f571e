package baize.hall;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The finish that a part had before the player touched it. */
public final class OriginalFinish {
    private OriginalFinish() {}

    /**
     * {@code thing} with one part as it came. A model brings its own finishes, but the floor, the rug and their copies
     * are primitives that have theirs from the default hall, and a window has its view from the mood.
     */
    public static Thing restore(Hall hall, Thing thing, String part) {
        Map<String, Finish> finishes = new HashMap<>(thing.finishes());
        finishes.remove(part);
        originalOf(thing)
                .map(original -> original.finishes().get(part))
                .ifPresent(finish -> finishes.put(part, finish));
        Thing restored = thing.withFinishes(finishes);
        return part.equals(Room.GLASS_PART) ? Mood.of(hall).withView(restored) : restored;
    }

    private static Optional<Thing> originalOf(Thing thing) {
        Hall standard = Hall.standard();
        return standard.find(thing.id())
                .or(() -> standard.things().stream()
                        .filter(original -> Objects.equals(original.shape(), thing.shape()))
                        .findFirst());
    }
}
