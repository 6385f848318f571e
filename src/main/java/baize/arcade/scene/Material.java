package baize.arcade.scene;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a level's body is made of. */
public enum Material {
    WOOD(3, 12),
    GLASS(2.4, 5),
    STONE(7, 34),
    /** Bursts when it breaks. */
    KEG(2.5, 4);

    private final double density;
    private final double strength;

    Material(double density, double strength) {
        this.density = density;
        this.strength = strength;
    }

    /** Kilograms a square metre. */
    double density() {
        return density;
    }

    /** The sum of blows that breaks it, in newton seconds. */
    public double strength() {
        return strength;
    }

    @JsonValue
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
