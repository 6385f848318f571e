package baize.obj;

import baize.image.ImageFile;
import baize.image.ImageFormat;
import baize.store.FileErrors;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.texture.image.ImageRaster;
import com.jme3.texture.plugins.AWTLoader;
import com.jme3.texture.plugins.DDSLoader;
import com.jme3.util.BufferUtils;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Decodes a model's images into the engine's textures, each image once. One that is damaged is a warning. */
final class TextureDecoder {
    /** How many pixels high white stands above black in a bump map of multiplier 1. */
    private static final float BUMP_HEIGHT = 4;

    private static final int SAMPLES_A_SIDE = 16;
    private static final float GREY_TOLERANCE = 0.1f;

    private final Consumer<String> warn;
    private final Map<Resource, Optional<Image>> images = new HashMap<>();
    private final Map<List<Object>, Image> normalMaps = new HashMap<>();

    TextureDecoder(Consumer<String> warn) {
        this.warn = warn;
    }

    Optional<Texture> plain(ObjTexture map) {
        return decode(map).map(image -> texture(map, image));
    }

    /** A normal map. Blender names those as bump maps; a true bump map, which is grey, is converted. */
    Optional<Texture> normals(ObjTexture map) {
        return decode(map)
                .map(image -> normalMaps.computeIfAbsent(
                        List.of(image, map.bumpMultiplier()),
                        unseen -> isGrey(image) ? fromHeights(image, map.bumpMultiplier()) : image))
                .map(image -> texture(map, image));
    }

    private static Texture texture(ObjTexture map, Image image) {
        Texture texture = new Texture2D(image);
        texture.setName(map.name());
        texture.setWrap(map.isClamped() ? Texture.WrapMode.EdgeClamp : Texture.WrapMode.Repeat);
        texture.setMinFilter(Texture.MinFilter.Trilinear);
        return texture;
    }

    private Optional<Image> decode(ObjTexture map) {
        Resource source = map.image();
        return source == null ? Optional.empty() : images.computeIfAbsent(source, unseen -> read(source));
    }

    private Optional<Image> read(Resource source) {
        try {
            ImageFile file = TextureFiles.open(source);
            return Optional.of(
                    file.format() == ImageFormat.DDS ? readDds(source) : new AWTLoader().load(file.decode(), true));
        } catch (IOException e) {
            warn.accept(source.name() + ": the texture cannot be decoded: " + FileErrors.reason(e));
            return Optional.empty();
        }
    }

    private static Image readDds(Resource source) throws IOException {
        try (InputStream in = source.open()) {
            return new DDSLoader().load(in);
        } catch (RuntimeException e) {
            throw new IOException("the image is damaged", e);
        }
    }

    private static boolean isGrey(Image image) {
        if (image.getFormat().isCompressed()) {
            return false;
        }
        ImageRaster pixels = ImageRaster.create(image);
        for (int i = 0; i < SAMPLES_A_SIDE * SAMPLES_A_SIDE; i++) {
            ColorRGBA pixel = pixels.getPixel(
                    i % SAMPLES_A_SIDE * image.getWidth() / SAMPLES_A_SIDE,
                    i / SAMPLES_A_SIDE * image.getHeight() / SAMPLES_A_SIDE);
            if (pixel.b - (pixel.r + pixel.g) / 2 > GREY_TOLERANCE) {
                return false;
            }
        }
        return true;
    }

    private static Image fromHeights(Image heights, float multiplier) {
        int width = heights.getWidth();
        int height = heights.getHeight();
        ImageRaster pixels = ImageRaster.create(heights);
        ByteBuffer normals = BufferUtils.createByteBuffer(3 * width * height);
        ColorRGBA pixel = new ColorRGBA();
        Vector3f normal = new Vector3f();
        float slope = BUMP_HEIGHT * multiplier;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                float here = pixels.getPixel(x, y, pixel).r;
                float right = pixels.getPixel((x + 1) % width, y, pixel).r;
                float above = pixels.getPixel(x, (y + 1) % height, pixel).r;
                normal.set(slope * (here - right), slope * (here - above), 1).normalizeLocal();
                normals.put(encode(normal.x)).put(encode(normal.y)).put(encode(normal.z));
            }
        }
        return new Image(Image.Format.RGB8, width, height, normals.flip(), ColorSpace.Linear);
    }

    private static byte encode(float component) {
        return (byte) Math.round((component + 1) / 2 * 255);
    }
}
