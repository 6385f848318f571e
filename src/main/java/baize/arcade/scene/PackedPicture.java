package baize.arcade.scene;

import baize.image.ImageFile;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.io.ByteArrayInputStream;
import java.util.Base64;

/**
 * A picture inside a {@link LevelFile}.
 *
 * @param solidFrom the least alpha, from 1 to 255, of a pixel that is solid. Fainter ones are only drawn
 * @param png the file, in Base64
 */
public record PackedPicture(
        @JsonProperty(required = true) int solidFrom,

        @JsonProperty(required = true) @JsonSetter(nulls = Nulls.FAIL)
        String png) {
    public PackedPicture {
        if (solidFrom < 1 || solidFrom > 255) {
            throw new IllegalArgumentException("solidFrom must be from 1 to 255, not " + solidFrom);
        }
    }

    public static PackedPicture of(SpriteImage picture) {
        return new PackedPicture(
                picture.solidFrom(), Base64.getEncoder().encodeToString(ImageFile.png(picture.image())));
    }

    SpriteImage unpack(String name) {
        return SpriteImage.read(name, solidFrom, () -> new ByteArrayInputStream(bytes()));
    }

    private byte[] bytes() {
        try {
            return Base64.getDecoder().decode(png);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("\"png\" is not Base64", e);
        }
    }
}
