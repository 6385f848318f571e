package baize.hall.view;

import baize.hall.Art;
import baize.hall.HallAssets;
import baize.hall.TextureImage;
import baize.ui.Quality;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.texture.plugins.DDSLoader;
import com.jme3.texture.plugins.TGALoader;
import com.jme3.util.BufferUtils;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.logging.Logger;

/** The engine's copy of each texture in use, filtered as the quality allows. */
final class Textures {
    private static final Logger LOG = Logger.getLogger(Textures.class.getName());
    private static final int ANISOTROPY = 8;
    private static final byte DDS_INITIAL = 'D';

    private final HallAssets assets;
    private final Map<String, Texture2D> textures = new HashMap<>();
    private final Texture2D numbers = new Texture2D(toImage(Art.image(Art.NUMBERS)));
    private Quality quality;

    Textures(HallAssets assets, Quality quality) {
        this.assets = assets;
        this.quality = quality;
        numbers.setMinFilter(Texture.MinFilter.Trilinear);
    }

    Texture2D numbers() {
        return numbers;
    }

    Texture2D get(String key) {
        return textures.computeIfAbsent(key, unseen -> {
            TextureImage source = assets.texture(key);
            var texture = new Texture2D(toImage(source));
            texture.setWrap(source.file().isClamped() ? Texture.WrapMode.EdgeClamp : Texture.WrapMode.Repeat);
            filter(texture);
            return texture;
        });
    }

    void setQuality(Quality value) {
        quality = value;
        textures.values().forEach(this::filter);
    }

    /** Frees all the others. */
    void keepOnly(Set<String> keys) {
        textures.forEach((key, texture) -> {
            if (!keys.contains(key)) {
                texture.getImage().dispose();
            }
        });
        textures.keySet().retainAll(keys);
    }

    void dispose() {
        keepOnly(Set.of());
        numbers.getImage().dispose();
    }

    /** In software, blending two mipmaps doubles the cost of a texture. */
    private void filter(Texture2D texture) {
        texture.setMinFilter(
                quality == Quality.LOW ? Texture.MinFilter.BilinearNearestMipMap : Texture.MinFilter.Trilinear);
        texture.setAnisotropicFilter(quality == Quality.LOW ? 1 : ANISOTROPY);
    }

    private static Image toImage(TextureImage source) {
        BufferedImage pixels = source.pixels();
        if (pixels != null) {
            return fromPixels(pixels);
        }
        try {
            byte[] file = source.file().readImage();
            var in = new ByteArrayInputStream(file);
            return file[0] == DDS_INITIAL ? new DDSLoader().load(in) : TGALoader.load(in, true);
        } catch (IOException | RuntimeException e) {
            LOG.warning(source.file().name() + ": the image is damaged");
            var white = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
            white.setRGB(0, 0, -1);
            return fromPixels(white);
        }
    }

    /** The engine wants the bottom row first. */
    private static Image fromPixels(BufferedImage pixels) {
        int width = pixels.getWidth();
        int height = pixels.getHeight();
        var flipped = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        flipped.createGraphics().drawImage(pixels, 0, height, width, -height, null);
        ByteBuffer bytes = BufferUtils.createByteBuffer(4 * width * height);
        bytes.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(((DataBufferInt) flipped.getRaster().getDataBuffer()).getData());
        return new Image(Image.Format.BGRA8, width, height, bytes, ColorSpace.Linear);
    }
}
