package baize.arcade.view.paint;

import baize.arcade.physics.Vec;
import baize.ui.Text;
import baize.ui.Theme;
import com.jme3.asset.AssetManager;
import com.jme3.font.BitmapFont;
import com.jme3.font.BitmapText;
import com.jme3.math.ColorRGBA;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.texture.Texture;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws pictures, panels and text in the order asked, in UI units with y up. What it draws lasts one frame. */
public final class ScreenPainter {
    /** Text is placed by this part of its width. */
    public static final double LEFT = 0;

    public static final double CENTRE = 0.5;
    public static final double RIGHT = 1;

    /** Small enough that any frame stays under the docked panels. */
    private static final float DEPTH_STEP = 0.02f;

    /** The corners of the nine parts of a rounded panel, in a picture of a circle. */
    private static final double[] NINE_PARTS = {0, 0.5, 0.5, 1};

    public final Textures textures;
    private final AssetManager assets;
    private final Node node;
    private final BitmapFont font = Theme.boldFont();
    private final List<QuadBatch> batches = new ArrayList<>();
    private final List<BitmapText> texts = new ArrayList<>();
    private int batchesUsed;
    private int textsUsed;
    private @Nullable QuadBatch open;

    public ScreenPainter(AssetManager assets, Textures textures, Node node) {
        this.assets = assets;
        this.textures = textures;
        this.node = node;
    }

    public static ColorRGBA faded(ColorRGBA colour, double opacity) {
        return colour.clone().setAlpha(colour.a * (float) Math.max(0, Math.min(1, opacity)));
    }

    public void endFrame() {
        for (int i = 0; i < batches.size(); i++) {
            if (i < batchesUsed) {
                batches.get(i).end();
            } else {
                batches.get(i).geometry.setCullHint(Spatial.CullHint.Always);
            }
        }
        texts.subList(textsUsed, texts.size()).forEach(text -> text.setCullHint(Spatial.CullHint.Always));
        batchesUsed = 0;
        textsUsed = 0;
        open = null;
    }

    private float nextDepth() {
        return DEPTH_STEP * (batchesUsed + textsUsed);
    }

    private QuadBatch batchFor(@Nullable Texture texture) {
        if (open == null || !open.takes(texture)) {
            if (batchesUsed == batches.size()) {
                batches.add(new QuadBatch(assets));
                node.attachChild(batches.get(batchesUsed).geometry);
            }
            open = batches.get(batchesUsed++);
            open.begin(texture, nextDepth());
        }
        return open;
    }

    /** A picture turned anticlockwise about its centre. Without a texture it is a plain rectangle. */
    public void picture(
            @Nullable Texture texture, Vec centre, double width, double height, double angle, ColorRGBA tint) {
        QuadBatch batch = batchFor(texture);
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        for (int corner = 0; corner < 4; corner++) {
            int u = corner == 1 || corner == 2 ? 1 : 0;
            int v = corner < 2 ? 1 : 0;
            double x = (u - 0.5) * width;
            double y = (0.5 - v) * height;
            batch.corner(centre.x() + cos * x - sin * y, centre.y() + sin * x + cos * y, u, v, tint);
        }
    }

    /** One of the game's pictures in its own proportions. */
    public void picture(String name, Vec centre, double width, double angle, ColorRGBA tint) {
        Texture texture = textures.get(name);
        double height =
                width * texture.getImage().getHeight() / texture.getImage().getWidth();
        picture(texture, centre, width, height, angle, tint);
    }

    /** A picture repeated across an area, beginning {@code offset} tiles in. */
    public void strip(String name, UiRectangle area, double offset, ColorRGBA tint) {
        Texture texture = textures.strip(name);
        double tiles = area.width()
                / area.height()
                * texture.getImage().getHeight()
                / texture.getImage().getWidth();
        double start = offset - Math.floor(offset);
        quad(texture, area, new UiRectangle(start, 0, tiles, 1), tint, tint);
    }

    public void gradient(UiRectangle area, ColorRGBA bottom, ColorRGBA top) {
        quad(null, area, area, bottom, top);
    }

    private void quad(@Nullable Texture texture, UiRectangle area, UiRectangle part, ColorRGBA bottom, ColorRGBA top) {
        QuadBatch batch = batchFor(texture);
        batch.corner(area.x(), area.y(), part.x(), part.top(), bottom);
        batch.corner(area.right(), area.y(), part.right(), part.top(), bottom);
        batch.corner(area.right(), area.top(), part.right(), part.y(), top);
        batch.corner(area.x(), area.top(), part.x(), part.y(), top);
    }

    public void line(Vec from, Vec to, double thickness, ColorRGBA colour) {
        Vec along = to.minus(from);
        Vec middle = from.plus(along.times(0.5));
        // The middle of the disc, stretched, is a bar with smooth edges.
        QuadBatch batch = batchFor(textures.get("icons/disc"));
        Vec across = new Vec(-along.y(), along.x()).times(thickness / 2 / Math.max(along.length(), 1e-6));
        for (int corner = 0; corner < 4; corner++) {
            Vec point = middle.plus(along.times(corner == 1 || corner == 2 ? 0.5 : -0.5))
                    .plus(across.times(corner < 2 ? -1 : 1));
            batch.corner(point.x(), point.y(), 0.5, corner < 2 ? 1 : 0, colour);
        }
    }

    public void rounded(UiRectangle area, double radius, ColorRGBA colour) {
        nineParts("icons/disc", area, radius, colour);
    }

    /** A dark panel in the club's style. */
    public void panel(UiRectangle area, ColorRGBA fill) {
        rounded(area, UiRectangle.CORNER, fill);
        nineParts("icons/ring", area, UiRectangle.CORNER, Theme.EDGE);
    }

    private void nineParts(String picture, UiRectangle area, double wantedRadius, ColorRGBA colour) {
        double radius = Math.min(wantedRadius, Math.min(area.width(), area.height()) / 2);
        double[] xs = {area.x(), area.x() + radius, area.right() - radius, area.right()};
        double[] ys = {area.y(), area.y() + radius, area.top() - radius, area.top()};
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                UiRectangle part = UiRectangle.between(
                        NINE_PARTS[column], NINE_PARTS[2 - row], NINE_PARTS[column + 1], NINE_PARTS[3 - row]);
                UiRectangle cell = UiRectangle.between(xs[column], ys[row], xs[column + 1], ys[row + 1]);
                quad(textures.get(picture), cell, part, colour, colour);
            }
        }
    }

    public double widthOf(String text, double size) {
        return font.getLineWidth(asPlainText(text)) * size / font.getPreferredSize();
    }

    /** The text, ending in an ellipsis if it is wider than {@code width}. */
    public String fitted(String text, double size, double width) {
        return Text.cut(text, part -> widthOf(part, size) <= width);
    }

    /** One line, whose middle is at {@code y}. */
    public void text(String text, double x, double y, double size, double align, ColorRGBA colour) {
        if (textsUsed == texts.size()) {
            texts.add(new BitmapText(font));
            node.attachChild(texts.get(textsUsed));
        }
        BitmapText label = texts.get(textsUsed++);
        label.setText(asPlainText(text));
        if (label.getSize() != (float) size) {
            label.setSize((float) size);
        }
        if (!colour.equals(label.getColor())) {
            label.setColor(colour.clone());
        }
        label.setCullHint(Spatial.CullHint.Never);
        label.setLocalTranslation(
                (float) (x - align * widthOf(text, size)), (float) y + label.getLineHeight() / 2, nextDepth());
        open = null;
    }

    /** Keeps a level's own words on one line, and from being read as one of jME's colour tags. */
    private static String asPlainText(String text) {
        return text.replace("\\#", "\\ #").replace('\n', ' ').replace('\r', ' ').replace('\t', ' ');
    }
}
