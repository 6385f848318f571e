package baize.arcade.scene;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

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
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(picture.image(), "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new PackedPicture(picture.solidFrom(), Base64.getEncoder().encodeToString(bytes.toByteArray()));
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
