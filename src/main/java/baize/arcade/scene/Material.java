package baize.arcade.scene;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a level's body is made of. */
public enum Material {
    WOOD(3.5, 22),
    GLASS(2.8, 10),
    STONE(9, 60),
    /** Bursts when it breaks. */
    KEG(2.5, 7);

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
