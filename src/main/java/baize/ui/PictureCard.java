package baize.ui;

import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import com.jme3.scene.Spatial;
import com.simsilica.lemur.Axis;
import com.simsilica.lemur.Container;
import com.simsilica.lemur.Panel;
import com.simsilica.lemur.event.DefaultMouseListener;
import com.simsilica.lemur.style.ElementId;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** One of the player's halls, levels or worlds: a picture twice as wide as high, a name, a note and some buttons. */
public final class PictureCard extends Container implements PollingWidget {
    public static final float SPACING = 12;
    private static final float INSET = 5;

    private final RoundedBackground background =
            new RoundedBackground(Theme.RAISED, Theme.EDGE, Theme.PANEL_RADIUS, INSET, INSET);
    private final float innerWidth;
    private final Box frame;
    private final PushButton title;
    private final Box lines;

    private Supplier<Optional<BufferedImage>> source = Optional::empty;
    private Optional<BufferedImage> shown = Optional.empty();
    private boolean marked;
    private boolean hovered;

    /** A click on the picture or on the name runs {@code open}. */
    public PictureCard(String name, float width, Runnable open) {
        super(null, false, new ElementId("card"), null);
        innerWidth = width - 2 * INSET;
        frame = Box.column().leastHeight(innerWidth / 2);
        frame.setBackground(new RoundedBackground(Theme.SUNKEN, Theme.CLEAR, 0, 0, 0));
        frame.addMouseListener(new PicturePointer());
        title = PushButton.listItem(name, innerWidth, open).low();
        lines = Box.column(frame, title).gap(3).width(innerWidth);
        setName(name);
        setBackground(background);
        setLayout(new SpacedBoxLayout(Axis.Y, child -> false));
        addChild(lines);
    }

    /** The width of {@code columns} cards side by side. */
    public static float gridWidth(int columns, float cardWidth) {
        return columns * (cardWidth + SPACING) - SPACING;
    }

    public static Box grid(int columns, List<? extends Panel> cards) {
        return Box.grid(columns, SPACING, cards);
    }

    /** Asked every frame, so a picture may come late or change. It is stretched to two by one. */
    public PictureCard picture(Supplier<Optional<BufferedImage>> picture) {
        source = picture;
        return this;
    }

    /** Adds a small line under the name. */
    public PictureCard note(Text note) {
        lines.add(Box.row(Box.row().width(3), note.cut(innerWidth - 2 * Theme.MARGIN)));
        return this;
    }

    /** Adds a row of buttons. */
    public PictureCard buttons(PushButton... buttons) {
        Box row = Box.row().gap(3);
        for (PushButton button : buttons) {
            row.addGrowing(button.low());
        }
        lines.add(row);
        return this;
    }

    /** Outlines the card in the accent colour, as the one that is in use. */
    public PictureCard marked(boolean value) {
        marked = value;
        return this;
    }

    @Override
    public void poll() {
        Optional<BufferedImage> now = source.get();
        if (!now.equals(shown)) {
            shown = now;
            frame.clearChildren();
            now.ifPresent(image -> frame.add(new Picture(image, innerWidth, innerWidth / 2)));
        }
        background.paint(hovered ? Theme.HOVER : Theme.RAISED, marked ? Theme.ACCENT : Theme.EDGE);
    }

    private final class PicturePointer extends DefaultMouseListener {
        @Override
        protected void click(MouseButtonEvent event, Spatial target, Spatial capture) {
            title.click();
        }

        @Override
        public void mouseEntered(MouseMotionEvent event, Spatial target, Spatial capture) {
            hovered = true;
        }

        @Override
        public void mouseExited(MouseMotionEvent event, Spatial target, Spatial capture) {
            hovered = false;
        }
    }
}
