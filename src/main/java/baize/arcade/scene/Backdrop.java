package baize.arcade.scene;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** The time of day at which a level is played. */
public enum Backdrop {
    DAY,
    DUSK,
    NIGHT;

    @JsonValue
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
