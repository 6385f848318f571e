package baize.ui;

import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.simsilica.lemur.Panel;
import com.simsilica.lemur.core.GuiControl;
import com.simsilica.lemur.style.ElementId;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** Shows a box at its own size, or shrunk as far as it takes to fit into the room that there is. */
public final class Fitted extends Panel implements PollingWidget {
    /** Wrapped text is tried at sizes that differ by this factor, down to the last of so many. */
    private static final float REFLOW_STEP = 0.95f;

    private static final int REFLOW_TRIES = 16;

    private final Box content;
    private final DoubleSupplier maxWidth;
    private final DoubleSupplier maxHeight;

    /** Lemur lays out a panel's own children, but not those of a plain node. */
    private final Node holder = new Node("fitted");

    private final Vector2f room = new Vector2f();
    private final Vector3f wanted = new Vector3f();
    private @Nullable Consumer<Float> reflow;
    private boolean contentChanged = true;
    private float scale = 1;

    /** The limits are in UI units, and are asked every frame. */
    public Fitted(Box content, DoubleSupplier maxWidth, DoubleSupplier maxHeight) {
        super(false, new ElementId("fitted"), null);
        this.content = content;
        this.maxWidth = maxWidth;
        this.maxHeight = maxHeight;
        holder.attachChild(content);
        attachChild(holder);
        content.onLaidOut(() -> contentChanged = true);
        setPreferredSize(new Vector3f());
    }

    /** For text: before each try at a size, {@code wrap} is given the width to break its lines at. */
    public Fitted reflowing(Consumer<Float> wrap) {
        reflow = wrap;
        return this;
    }

    @Override
    public void measure() {
        Vector2f now =
                new Vector2f((float) Math.max(1, maxWidth.getAsDouble()), (float) Math.max(1, maxHeight.getAsDouble()));
        if (!contentChanged && now.equals(room)) {
            return;
        }
        room.set(now);
        if (reflow != null) {
            wrapToFit(reflow);
        }
        content.getControl(GuiControl.class).update(0);
        wanted.set(content.getPreferredSize());
        scale = Math.min(1, Math.min(room.x / wanted.x, room.y / wanted.y));
        contentChanged = false;
        holder.setLocalScale(scale, scale, 1);
        Vector3f size = new Vector3f(wanted.x * scale, wanted.y * scale, wanted.z);
        if (!size.equals(getPreferredSize())) {
            setPreferredSize(size);
        }
    }

    @Override
    public void arranged() {
        holder.setLocalTranslation(0, -Math.round((getSize().y - wanted.y * scale) / 2), 0);
    }

    private void wrapToFit(Consumer<Float> wrap) {
        float trial = 1;
        for (int tries = 0; tries < REFLOW_TRIES; tries++) {
            wrap.accept(room.x / trial);
            if (content.getPreferredSize().y * trial <= room.y) {
                return;
            }
            trial *= REFLOW_STEP;
        }
    }
}
