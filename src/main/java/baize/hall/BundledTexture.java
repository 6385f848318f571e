package baize.hall;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The images that come with the game. The pale ones take their colour from a finish's diffuse colour. */
public enum BundledTexture {
    CLOTH,
    WALNUT,
    OAK,
    PARQUET,
    LEATHER,
    FABRIC,
    WALLPAPER,
    PLASTER,
    MARBLE,
    BRICK,
    TILES,
    RUG,
    PICTURES,
    NIGHT,
    DAY;

    /** The ones that repeat without a seam, and so suit any surface. */
    public static List<BundledTexture> tiling() {
        return List.copyOf(EnumSet.range(CLOTH, TILES));
    }

    public static Optional<BundledTexture> withKey(String key) {
        return Arrays.stream(values()).filter(each -> each.key().equals(key)).findFirst();
    }

    /** The name that a {@link Finish} uses. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Where the image is on the class path. */
    public String resource() {
        return BundledArt.FOLDER + key() + ".jpg";
    }
}
