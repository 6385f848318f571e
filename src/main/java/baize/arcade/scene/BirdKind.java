package baize.arcade.scene;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** The birds that a level can give the player. */
public enum BirdKind {
    /** Darts forward when tapped. */
    ROBIN(2, Material.WOOD),
    /** Splits into three when tapped. */
    WREN(1.1, Material.GLASS),
    /** Drops like a stone when tapped. */
    OWL(4, Material.STONE);

    private final double mass;
    private final Material speciality;

    BirdKind(double mass, Material speciality) {
        this.mass = mass;
        this.speciality = speciality;
    }

    public double mass() {
        return mass;
    }

    /** The material that this bird breaks best. */
    public Material speciality() {
        return speciality;
    }

    @JsonValue
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
