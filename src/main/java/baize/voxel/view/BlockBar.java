package baize.voxel.view;

import baize.ui.PaintedWidget;
import baize.ui.Picture;
import baize.ui.ShapeBatch;
import baize.ui.Theme;
import com.jme3.scene.Node;
import com.jme3.texture.Texture;

/** The blocks to build with, with the one in hand marked. A click takes another. */
final class BlockBar extends PaintedWidget {
    private static final float SLOT_SIZE = 46;
    private static final double ICON_SHARE = 0.78;

    /** Twice the pixels that a slot has on screen, which smooths the icons' edges. */
    private static final float TEXELS_PER_PIXEL = 2;

    private final BuildingTools tools;
    private final Texture icons;

    BlockBar(BuildingTools tools, float pixelsPerUnit) {
        super(SLOT_SIZE * BuildingTools.BLOCKS.size(), SLOT_SIZE);
        this.tools = tools;
        icons = Textures.icons(
                BuildingTools.BLOCKS,
                Math.max(1, Math.round(SLOT_SIZE * pixelsPerUnit * TEXELS_PER_PIXEL)),
                ICON_SHARE);
        // Inside a plain node, so that Lemur lays the picture out as a root.
        var holder = new Node();
        holder.attachChild(new Picture(icons, SLOT_SIZE * BuildingTools.BLOCKS.size(), SLOT_SIZE));
        holder.setLocalTranslation(0, 0, 1);
        attachChild(holder);
    }

    void release() {
        Textures.release(icons);
    }

    @Override
    protected Object appearance() {
        return tools.inHand();
    }

    @Override
    protected void paint(ShapeBatch shapes, float width, float height) {
        int slot = BuildingTools.BLOCKS.indexOf(tools.inHand());
        if (slot >= 0) {
            shapes.rectangle(slot * SLOT_SIZE, 0, SLOT_SIZE, height, 6, Theme.HOVER)
                    .frame(slot * SLOT_SIZE, 0, SLOT_SIZE, height, 6, 2, Theme.ACCENT);
        }
    }

    @Override
    protected void dragged(float x, float y) {
        tools.take(BuildingTools.BLOCKS.get(
                Math.max(0, Math.min(BuildingTools.BLOCKS.size() - 1, (int) (x / SLOT_SIZE)))));
    }
}
