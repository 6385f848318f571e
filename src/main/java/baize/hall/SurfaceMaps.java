package baize.hall;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The keys of the maps that an imported part keeps whatever its finish.
 *
 * @param relief a normal map, or grey heights
 * @param specular multiplies the finish's specular colour
 * @param shininess multiplies the finish's shininess
 * @param glow multiplies the finish's emissive colour, in place of the finish's texture
 */
public record SurfaceMaps(
        @Nullable String relief,
        @Nullable String specular,
        @Nullable String shininess,
        @Nullable String glow) {
    public static final SurfaceMaps NONE = new SurfaceMaps(null, null, null, null);

    public Stream<String> keys() {
        return Stream.of(relief, specular, shininess, glow).filter(Objects::nonNull);
    }
}
