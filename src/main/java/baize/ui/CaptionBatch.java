package baize.ui;

import com.jme3.font.BitmapCharacter;
import com.jme3.font.BitmapCharacterSet;
import com.jme3.font.BitmapFont;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Many short centred captions in one mesh and so one draw call, such as the numbers on a row of balls. */
public final class CaptionBatch {
    private final BitmapFont font = Theme.boldFont();
    private final List<Vector3f> positions = new ArrayList<>();
    private final List<Vector2f> texels = new ArrayList<>();
    private final List<ColorRGBA> colours = new ArrayList<>();

    /** An empty geometry for {@link #drawInto}. */
    public static Geometry newGeometry() {
        Geometry geometry = new Geometry("lettering", new Mesh());
        geometry.setMaterial(Theme.boldFont().getPage(0));
        new CaptionBatch().drawInto(geometry);
        return geometry;
    }

    /** Adds a line of printable characters whose capitals are centred on (x, y). */
    public CaptionBatch add(String text, float x, float y, float size, ColorRGBA colour) {
        BitmapCharacterSet glyphs = font.getCharSet();
        float scale = size / glyphs.getRenderedSize();
        float pen = x
                - scale
                        * text.chars()
                                .map(c -> glyphs.getCharacter(c).getXAdvance())
                                .sum()
                        / 2;
        float lineTop = y + scale * glyphs.getBase() - 0.36f * size;
        for (int i = 0; i < text.length(); i++) {
            BitmapCharacter glyph = glyphs.getCharacter(text.charAt(i));
            for (int corner = 0; corner < 4; corner++) {
                float right = corner % 2 * glyph.getWidth();
                float down = corner < 2 ? 0 : glyph.getHeight();
                positions.add(new Vector3f(
                        pen + scale * (glyph.getXOffset() + right), lineTop - scale * (glyph.getYOffset() + down), 0));
                texels.add(new Vector2f(
                        (glyph.getX() + right) / glyphs.getWidth(), 1 - (glyph.getY() + down) / glyphs.getHeight()));
                colours.add(colour);
            }
            pen += scale * glyph.getXAdvance();
        }
        return this;
    }

    /** Replaces what {@code geometry} shows. */
    public void drawInto(Geometry geometry) {
        geometry.getMesh()
                .setBuffer(
                        VertexBuffer.Type.TexCoord, 2, BufferUtils.createFloatBuffer(texels.toArray(Vector2f[]::new)));
        IntStream indices = IntStream.range(0, positions.size() / 4)
                .flatMap(quad -> IntStream.of(0, 2, 1, 1, 2, 3).map(corner -> 4 * quad + corner));
        ShapeBatch.fill(geometry, positions, colours, indices.toArray());
    }
}
