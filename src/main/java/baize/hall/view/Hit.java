package baize.hall.view;

import java.util.Comparator;

/** Where along a ray it meets a part of a thing. */
public record Hit(String thingId, String part, double distance) {
    public static final Comparator<Hit> NEAREST = Comparator.comparingDouble(Hit::distance);
}
