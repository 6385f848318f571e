package baize.hall.view;

import java.util.Comparator;

/** Where along a ray it meets a part of a thing. */
record Hit(String thingId, String part, double distance) {
    static final Comparator<Hit> NEAREST = Comparator.comparingDouble(Hit::distance);
}
