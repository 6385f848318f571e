package baize.voxel.view;

import baize.ui.Box;
import baize.ui.Drawing;
import baize.ui.Picture;
import baize.ui.Sketch;
import baize.ui.Text;
import baize.ui.Theme;
import baize.voxel.world.Block;
import com.jme3.scene.Node;
import com.jme3.texture.Texture;
import java.util.ArrayList;
import java.util.List;

/** The blocks to build with, with the one in hand marked and named. */
final class BlockBar {
    private static final float SLOT_SIZE = 46;
    private static final float ICON_SIZE = 36;

    private final Tools tools;
    private final List<Texture> icons = new ArrayList<>();
    private final Box panel;

    BlockBar(Tools tools) {
        this.tools = tools;
        Box slots = Box.row().gap(2);
        Tools.BLOCKS.forEach(block -> slots.add(new Slot(block)));
        Text name = Text.note("")
                .following(() -> Text.caption(tools.inHand()))
                .colour(Theme.TEXT)
                .centred();
        panel = Box.column(slots, name).gap(2).panel(Theme.PANEL, 6, 5);
    }

    Box panel() {
        return panel;
    }

    void release() {
        icons.forEach(Textures::release);
    }

    private final class Slot extends Drawing {
        private final Block block;

        Slot(Block block) {
            super(SLOT_SIZE, SLOT_SIZE);
            this.block = block;
            Texture icon = Textures.icon(block);
            icons.add(icon);
            float inset = (SLOT_SIZE - ICON_SIZE) / 2;
            var holder = new Node();
            holder.attachChild(new Picture(icon, ICON_SIZE, ICON_SIZE));
            holder.setLocalTranslation(inset, -inset, 1);
            attachChild(holder);
        }

        @Override
        protected Object appearance() {
            return tools.inHand() == block;
        }

        @Override
        protected void paint(Sketch sketch, float width, float height) {
            boolean inHand = tools.inHand() == block;
            sketch.rectangle(0, 0, width, height, 6, inHand || isHot() ? Theme.HOVER : Theme.CLEAR);
            if (inHand) {
                sketch.frame(0, 0, width, height, 6, 2, Theme.ACCENT);
            }
        }

        @Override
        protected void dragged(float x, float y) {
            tools.take(block);
        }
    }
}
