package baize.ui;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import com.jme3.font.BitmapCharacter;
import com.jme3.font.BitmapCharacterSet;
import com.jme3.font.BitmapFont;
import com.jme3.material.Material;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A font whose glyphs are drawn into its texture on first use, so that a name in any script can be shown. A character
 * that Inter lacks comes from the system's fonts, or shows as a box.
 */
final class GlyphAtlas extends BitmapCharacterSet {
    /** Looks like a backslash, but cannot start one of jME's colour tags. */
    static final char PLAIN_BACKSLASH = '\uE000';

    private static final int SIDE_PIXELS = 1024;
    private static final int EM_PIXELS = 56;
    private static final int BASELINE_PIXELS = 58;
    private static final int LINE_PIXELS = 76;
    /** Keeps neighbours out of a glyph's mipmaps. */
    private static final int PADDING_PIXELS = 4;

    private static final int[] MIPMAP_BYTES = IntStream.iterate(SIDE_PIXELS, side -> side > 0, side -> side / 2)
            .map(side -> side * side)
            .toArray();

    private static final char MISSING = '\u25A1';
    private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);

    private final Font typeface;
    private final Image image = new Image(
            Image.Format.Luminance8,
            SIDE_PIXELS,
            SIDE_PIXELS,
            // Not through jME, which would settle on an allocator before the window has chosen one.
            ByteBuffer.allocateDirect(IntStream.of(MIPMAP_BYTES).sum()),
            MIPMAP_BYTES,
            ColorSpace.Linear);
    private final Map<Integer, BitmapCharacter> glyphs = new HashMap<>();
    private final BitmapCharacter missing;
    private int nextX;
    private int shelfY;
    private int shelfHeight;

    private GlyphAtlas(Font typeface) {
        this.typeface = typeface;
        setRenderedSize(EM_PIXELS);
        setBase(BASELINE_PIXELS);
        setLineHeight(LINE_PIXELS);
        setWidth(SIDE_PIXELS);
        setHeight(SIDE_PIXELS);
        missing = bake(typeface, MISSING).orElseThrow();
        // Each later glyph costs an upload of the texture, so the common ones come now.
        for (char c = ' '; c <= '~'; c++) {
            getCharacter(c, 0);
        }
    }

    /** Needs no window, and may run on any thread. */
    static GlyphAtlas of(String interFile) {
        return new GlyphAtlas(load(interFile));
    }

    BitmapFont toFont(Material material) {
        Texture2D texture = new Texture2D(image);
        texture.setMinFilter(Texture.MinFilter.BilinearNearestMipMap);
        material.setTexture("ColorMap", texture);
        BitmapFont font = new BitmapFont();
        font.setCharSet(this);
        font.setPages(new Material[] {material});
        return font;
    }

    @Override
    public @Nullable BitmapCharacter getCharacter(int index, int style) {
        char c = (char) index;
        if (Character.isISOControl(c) || Character.isLowSurrogate(c)) {
            return null;
        }
        return glyphs.computeIfAbsent(index, key -> glyphFor(c == PLAIN_BACKSLASH ? '\\' : c));
    }

    private BitmapCharacter glyphFor(char c) {
        Font source = typeface.canDisplay(c) ? typeface : new Font(Font.SANS_SERIF, Font.PLAIN, EM_PIXELS);
        return source.canDisplay(c) ? bake(source, c).orElse(missing) : missing;
    }

    /** Empty once the texture is full. */
    private Optional<BitmapCharacter> bake(Font source, char c) {
        GlyphVector shape = source.createGlyphVector(SMOOTH, String.valueOf(c));
        Rectangle box = shape.getOutline().getBounds();
        box.grow(PADDING_PIXELS, PADDING_PIXELS);
        if (nextX + box.width > SIDE_PIXELS) {
            nextX = 0;
            shelfY += shelfHeight;
            shelfHeight = 0;
        }
        if (shelfY + box.height > SIDE_PIXELS) {
            return Optional.empty();
        }
        paint(shape, box);
        BitmapCharacter glyph = new BitmapCharacter(c);
        glyph.setX(nextX);
        glyph.setY(shelfY);
        glyph.setWidth(box.width);
        glyph.setHeight(box.height);
        glyph.setXOffset(box.x);
        glyph.setYOffset(BASELINE_PIXELS + box.y);
        glyph.setXAdvance(Math.round(shape.getGlyphMetrics(0).getAdvance()));
        nextX += box.width;
        shelfHeight = Math.max(shelfHeight, box.height);
        return Optional.of(glyph);
    }

    private void paint(GlyphVector shape, Rectangle box) {
        BufferedImage tile = new BufferedImage(box.width, box.height, BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D pen = tile.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.fill(shape.getOutline(-box.x, -box.y));
        pen.dispose();
        byte[] coverage = ((DataBufferByte) tile.getRaster().getDataBuffer()).getData();
        ByteBuffer pixels = image.getData(0).clear();
        for (int row = 0; row < box.height; row++) {
            // A texture's rows run upward.
            pixels.put((SIDE_PIXELS - 1 - shelfY - row) * SIDE_PIXELS + nextX, coverage, row * box.width, box.width);
        }
        updateMipmaps(pixels, new Rectangle(nextX, SIDE_PIXELS - shelfY - box.height, box.width, box.height));
        image.setUpdateNeeded();
    }

    /** Only under the changed texels. A software renderer would take a tenth of a second over all of them. */
    private static void updateMipmaps(ByteBuffer texels, Rectangle changed) {
        int larger = 0;
        for (int level = 1; level < MIPMAP_BYTES.length; level++) {
            int start = larger + MIPMAP_BYTES[level - 1];
            int side = SIDE_PIXELS >> level;
            for (int y = changed.y >> level; y <= (changed.y + changed.height - 1) >> level; y++) {
                for (int x = changed.x >> level; x <= (changed.x + changed.width - 1) >> level; x++) {
                    int below = larger + 4 * y * side + 2 * x;
                    int sum = pairAt(texels, below) + pairAt(texels, below + 2 * side);
                    texels.put(start + y * side + x, (byte) ((sum + 2) / 4));
                }
            }
            larger = start;
        }
    }

    private static int pairAt(ByteBuffer texels, int index) {
        return Byte.toUnsignedInt(texels.get(index)) + Byte.toUnsignedInt(texels.get(index + 1));
    }

    private static Font load(String interFile) {
        try (InputStream in = FlatInterFont.class.getResourceAsStream(interFile)) {
            return Font.createFont(Font.TRUETYPE_FONT, in).deriveFont((float) EM_PIXELS);
        } catch (IOException | FontFormatException e) {
            throw new IllegalStateException("cannot load the font " + interFile + ": " + e.getMessage(), e);
        }
    }
}
