package baize.arcade.view.paint;

import baize.arcade.scene.SpriteImage;
import baize.image.ImageFile;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.TexturePaint;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** The pictures in use, loaded when first drawn. Alpha is premultiplied, so that scaled edges get no dark fringe. */
public final class Textures implements AutoCloseable {
    /** Every graphics card can hold a texture this large. */
    private static final int MAX_SIDE = 4096;

    /** Clear pixels round a body's picture, which give a turned block a smooth edge. */
    static final int BORDER = 2;

    /** Pixels. */
    private static final float OUTLINE = 7;

    private static final int OUTLINE_STAGE = -1;

    private record OfBody(SpriteImage picture, int stage) {}

    private final Map<Object, Texture> loaded = new HashMap<>();

    /** One of the game's pictures, such as "icons/star". */
    public Texture get(String name) {
        return made(name, () -> read(name));
    }

    /** A backdrop layer that repeats sideways. It is drawn near its own size, so it is spared the cost of mipmaps. */
    public Texture strip(String name) {
        Texture texture = get(name);
        texture.setWrap(Texture.WrapAxis.S, Texture.WrapMode.Repeat);
        texture.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
        return texture;
    }

    /** A body's picture inside its {@link #BORDER}, with cracks of stage 1 or 2, or none for 0. */
    public Texture body(SpriteImage picture, int stage) {
        return made(new OfBody(picture, stage), () -> {
            BufferedImage source = picture.image();
            BufferedImage image = blank(source.getWidth() + 2 * BORDER, source.getHeight() + 2 * BORDER);
            Graphics2D pen = image.createGraphics();
            pen.drawImage(source, BORDER, BORDER, null);
            if (stage > 0) {
                BufferedImage cracks = read("effects/cracks-" + stage);
                pen.setComposite(AlphaComposite.SrcAtop);
                pen.setPaint(new TexturePaint(cracks, new Rectangle(cracks.getWidth(), cracks.getHeight())));
                pen.fillRect(0, 0, image.getWidth(), image.getHeight());
            }
            pen.dispose();
            return image;
        });
    }

    /** A white line along the edge of what is solid in a body's picture, placed as {@link #body} is. */
    public Texture outline(SpriteImage picture) {
        return made(new OfBody(picture, OUTLINE_STAGE), () -> {
            BufferedImage image = blank(
                    picture.sprite().width() + 2 * BORDER, picture.sprite().height() + 2 * BORDER);
            Graphics2D pen = image.createGraphics();
            pen.translate(BORDER, BORDER);
            picture.silhouette().drawEdge(pen, OUTLINE);
            pen.dispose();
            return image;
        });
    }

    private Texture made(Object key, Supplier<BufferedImage> maker) {
        return loaded.computeIfAbsent(key, absent -> upload(maker.get()));
    }

    public static BufferedImage blank(int width, int height) {
        return new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
    }

    private static BufferedImage read(String name) {
        return ImageFile.bundled("/arcade/" + name + ".png");
    }

    private static Texture upload(BufferedImage source) {
        int width = Math.min(source.getWidth(), MAX_SIDE);
        int height = Math.min(source.getHeight(), MAX_SIDE);
        BufferedImage copy = blank(width, height);
        Graphics2D pen = copy.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.drawImage(source, 0, 0, width, height, null);
        pen.dispose();
        ByteBuffer rgba = BufferUtils.createByteBuffer(4 * width * height).order(ByteOrder.BIG_ENDIAN);
        for (int argb : ((DataBufferInt) copy.getRaster().getDataBuffer()).getData()) {
            rgba.putInt(Integer.rotateLeft(argb, 8));
        }
        Texture texture = new Texture2D(new Image(Image.Format.RGBA8, width, height, rgba.flip(), ColorSpace.Linear));
        texture.setMinFilter(Texture.MinFilter.Trilinear);
        return texture;
    }

    /** Forgets the bodies' pictures, which a player's level replaces each time that it is read. */
    public void dropBodies() {
        loaded.entrySet().removeIf(entry -> {
            boolean own = entry.getKey() instanceof OfBody key && !key.picture().isBuiltIn();
            if (own) {
                entry.getValue().getImage().dispose();
            }
            return own;
        });
    }

    @Override
    public void close() {
        loaded.values().forEach(texture -> texture.getImage().dispose());
        loaded.clear();
    }
}
