package baize.hall.view;

import baize.hall.BundledTexture;
import baize.hall.HallAssets;
import baize.hall.Rgb;
import baize.hall.TextureImage;
import baize.ui.Quality;
import com.jme3.math.Vector3f;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture.MagFilter;
import com.jme3.texture.Texture.MinFilter;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.texture.plugins.DDSLoader;
import com.jme3.util.BufferUtils;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.logging.Logger;
import java.util.stream.Stream;

/** The engine's copy of each texture in use, filtered as the quality allows. */
public final class Textures {
    private static final Logger LOG = Logger.getLogger(Textures.class.getName());
    private static final int ANISOTROPY = 16;
    private static final float DARKEST_MEAN = 0.1f;
    private static final int EVEN = 0x00ff00ff;
    private static final int ROUNDING = 0x00020002;

    private final HallAssets assets;
    private final Map<String, Texture2D> textures = new HashMap<>();
    private final Map<String, CompletableFuture<Image>> preparing = new HashMap<>();
    private final Texture2D blank = new Texture2D(white());
    private Quality quality;

    Textures(HallAssets assets, Quality quality) {
        this.assets = assets;
        this.quality = quality;
        blank.setWrap(Texture.WrapMode.Repeat);
        filter("", blank);
    }

    /** White, for a finish that has no texture. It is sampled as the others are, and so needs no shader of its own. */
    Texture2D blank() {
        return blank;
    }

    /** Begins on other cores the images that {@link #get} is about to be asked for. */
    void prepare(Stream<String> keys) {
        keys.distinct().forEach(key -> {
            TextureImage source = assets.texture(key);
            preparing.put(key, CompletableFuture.supplyAsync(() -> toImage(source), ForkJoinPool.commonPool()));
        });
    }

    Texture2D get(String key) {
        return textures.computeIfAbsent(key, unseen -> {
            TextureImage source = assets.texture(key);
            CompletableFuture<Image> prepared = preparing.remove(key);
            var texture = new Texture2D(prepared == null ? toImage(source) : prepared.join());
            texture.setWrap(source.file().isClamped() ? Texture.WrapMode.EdgeClamp : Texture.WrapMode.Repeat);
            filter(key, texture);
            return texture;
        });
    }

    /** The colour of a texture's smallest mipmap, but never black, since a shader divides by it. */
    Vector3f meanOf(String key) {
        Image image = get(key).getImage();
        if (assets.texture(key).pixels() == null) {
            return Vector3f.UNIT_XYZ.mult(0.5f);
        }
        ByteBuffer bytes =
                image.getData(0).duplicate().order(ByteOrder.LITTLE_ENDIAN).clear();
        var mean = new Rgb(bytes.getInt(bytes.capacity() - Integer.BYTES) & 0xffffff);
        return Vectors.toEngine(Vectors.channels(mean)).maxLocal(Vector3f.UNIT_XYZ.mult(DARKEST_MEAN));
    }

    void setQuality(Quality value) {
        quality = value;
        textures.forEach(this::filter);
        filter("", blank);
    }

    /** Frees all the others. */
    void keepOnly(Set<String> keys) {
        textures.forEach((key, texture) -> {
            if (!keys.contains(key)) {
                texture.getImage().dispose();
            }
        });
        textures.keySet().retainAll(keys);
        preparing.keySet().retainAll(keys);
    }

    void dispose() {
        keepOnly(Set.of());
        blank.getImage().dispose();
    }

    /** In software each texel read counts. The cloth fills the view, and its fine weave looks the same unfiltered. */
    private void filter(String key, Texture2D texture) {
        boolean low = quality == Quality.LOW;
        boolean raw = low && key.equals(BundledTexture.CLOTH.key());
        MinFilter cheap = raw ? MinFilter.NearestNearestMipMap : MinFilter.BilinearNearestMipMap;
        texture.setMinFilter(low ? cheap : MinFilter.Trilinear);
        texture.setMagFilter(raw ? MagFilter.Nearest : MagFilter.Bilinear);
        texture.setAnisotropicFilter(low ? 1 : ANISOTROPY);
    }

    /** An engine image, with its mipmaps. */
    public static Image toImage(TextureImage source) {
        BufferedImage pixels = source.pixels();
        if (pixels != null) {
            return fromPixels(pixels);
        }
        try {
            return new DDSLoader().load(new ByteArrayInputStream(source.file().readImage()));
        } catch (IOException | RuntimeException e) {
            LOG.warning(source.file().name() + ": the image is damaged");
            return white();
        }
    }

    private static Image white() {
        return withMipmaps(new int[] {-1, -1, -1, -1}, 2, 2);
    }

    /** The engine wants the bottom row first. */
    public static Image fromPixels(BufferedImage pixels) {
        int width = pixels.getWidth();
        int height = pixels.getHeight();
        // Drawing it upside down would send Java 2D down its slow path for any transform.
        var upright = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        upright.createGraphics().drawImage(pixels, 0, 0, null);
        int[] texels = ((DataBufferInt) upright.getRaster().getDataBuffer()).getData();
        int[] row = new int[width];
        for (int top = 0, bottom = texels.length - width; top < bottom; top += width, bottom -= width) {
            System.arraycopy(texels, top, row, 0, width);
            System.arraycopy(texels, bottom, texels, top, width);
            System.arraycopy(row, 0, texels, bottom, width);
        }
        return withMipmaps(texels, width, height);
    }

    /** A software renderer takes several times as long to make these itself. */
    private static Image withMipmaps(int[] texels, int width, int height) {
        int[] sizes = new int[Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(width, height))];
        Arrays.setAll(sizes, level -> Integer.BYTES * Math.max(1, width >> level) * Math.max(1, height >> level));
        ByteBuffer bytes = BufferUtils.createByteBuffer(Arrays.stream(sizes).sum());
        IntBuffer out = bytes.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(texels);
        int[] level = texels;
        for (int i = 1; i < sizes.length; i++) {
            level = halved(level, Math.max(1, width >> (i - 1)), Math.max(1, height >> (i - 1)));
            out.put(level);
        }
        return new Image(Image.Format.BGRA8, width, height, bytes, sizes, ColorSpace.Linear);
    }

    private static int[] halved(int[] texels, int width, int height) {
        int columns = Math.max(1, width / 2);
        int[] half = new int[columns * Math.max(1, height / 2)];
        int right = width > 1 ? 1 : 0;
        int up = height > 1 ? width : 0;
        for (int i = 0; i < half.length; i++) {
            int at = 2 * (i / columns * width + i % columns);
            int a = texels[at];
            int b = texels[at + right];
            int c = texels[at + up];
            int d = texels[at + up + right];
            // Two channels at a time, each with room for its sum.
            int even = (a & EVEN) + (b & EVEN) + (c & EVEN) + (d & EVEN) + ROUNDING;
            int odd = (a >>> 8 & EVEN) + (b >>> 8 & EVEN) + (c >>> 8 & EVEN) + (d >>> 8 & EVEN) + ROUNDING;
            half[i] = (even >>> 2 & EVEN) | (odd >>> 2 & EVEN) << 8;
        }
        return half;
    }
}
