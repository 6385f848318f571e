package baize.obj;

import baize.image.ImageFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A texture map: an image, and how it lies on the surface. The image is sampled at
 * {@code (u * scaleU + offsetU, v * scaleV + offsetV)}. Immutable: each {@code with} method returns a changed copy.
 */
public final class ObjTexture {
    /** The map options. {@code others} holds those that mean nothing here, which are written back. */
    record Options(
            float scaleU, float scaleV, float offsetU, float offsetV, float bump, boolean clamped, String others) {
        static final Options NONE = new Options(1, 1, 0, 0, 1, false, "");

        Options {
            if (!Float.isFinite(scaleU + scaleV + offsetU + offsetV + bump)) {
                throw new IllegalArgumentException("a texture's scale, offset and bump multiplier must be finite");
            }
        }
    }

    private final String name;
    private final @Nullable Resource image;
    private final Options options;

    ObjTexture(String name, @Nullable Resource image, Options options) {
        this.name = name;
        this.image = image;
        this.options = options;
    }

    /** The image in {@code file}, which is read when it is needed. */
    public static ObjTexture of(Path file) {
        return new ObjTexture(file.toString(), new FileResource(file), Options.NONE);
    }

    /**
     * An image file held in memory.
     *
     * @param name the file name to write it under, such as "oak.png"
     * @param image the file's bytes, which are not copied
     */
    public static ObjTexture of(String name, byte[] image) {
        Objects.requireNonNull(name, "name");
        return new ObjTexture(name, new MemoryResource(name, Objects.requireNonNull(image, "image")), Options.NONE);
    }

    /** The image's name, exactly as the MTL file or the caller gave it. */
    public String name() {
        return name;
    }

    /** False if the MTL file names something that is missing, is not an image or is past the limits. */
    public boolean hasImage() {
        return image != null;
    }

    /**
     * Reads the image file: PNG, JPEG, GIF, BMP, TIFF, WebP, TGA or DDS.
     *
     * @throws IOException if it is missing, is none of those or is past the limits
     */
    public byte[] readImage() throws IOException {
        if (image == null) {
            throw new NoSuchFileException(name);
        }
        TextureFiles.open(image);
        try (InputStream in = image.open()) {
            return in.readNBytes(ImageFile.MAX_BYTES);
        }
    }

    /** The first value of {@code -s}. */
    public float scaleU() {
        return options.scaleU;
    }

    /** The second value of {@code -s}. */
    public float scaleV() {
        return options.scaleV;
    }

    /** The first value of {@code -o}. */
    public float offsetU() {
        return options.offsetU;
    }

    /** The second value of {@code -o}. */
    public float offsetV() {
        return options.offsetV;
    }

    /** {@code -bm} */
    public float bumpMultiplier() {
        return options.bump;
    }

    /** {@code -clamp on}: the image does not repeat. */
    public boolean isClamped() {
        return options.clamped;
    }

    public ObjTexture withScale(float u, float v) {
        return with(new Options(u, v, offsetU(), offsetV(), options.bump, options.clamped, options.others));
    }

    public ObjTexture withOffset(float u, float v) {
        return with(new Options(scaleU(), scaleV(), u, v, options.bump, options.clamped, options.others));
    }

    public ObjTexture withBumpMultiplier(float multiplier) {
        return with(new Options(scaleU(), scaleV(), offsetU(), offsetV(), multiplier, options.clamped, options.others));
    }

    public ObjTexture withClamped(boolean clamped) {
        return with(new Options(scaleU(), scaleV(), offsetU(), offsetV(), options.bump, clamped, options.others));
    }

    @Nullable
    Resource image() {
        return image;
    }

    Options options() {
        return options;
    }

    private ObjTexture with(Options changed) {
        return new ObjTexture(name, image, changed);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ObjTexture that
                && name.equals(that.name)
                && Objects.equals(image, that.image)
                && options.equals(that.options);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, options);
    }

    @Override
    public String toString() {
        return "ObjTexture[" + name + "]";
    }
}
