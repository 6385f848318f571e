package baize.ui;

import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.simsilica.lemur.Axis;
import com.simsilica.lemur.Container;
import com.simsilica.lemur.Panel;
import com.simsilica.lemur.core.AbstractGuiControlListener;
import com.simsilica.lemur.core.GuiControl;
import com.simsilica.lemur.style.ElementId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** Widgets in a row or a column. Each is stretched across the box, and those added to grow share the spare length. */
public final class Box extends Container implements PollingWidget {
    private static final float BUTTON_GAP = 3;

    private record Slot(Panel child, BooleanSupplier wanted) {}

    private final List<Slot> slots = new ArrayList<>();
    private final Set<Node> growing = new HashSet<>();
    private final SpacedBoxLayout line;

    private Box(Axis axis) {
        super(null, false, new ElementId("box"), null);
        line = new SpacedBoxLayout(axis, growing::contains);
        setLayout(line);
    }

    public static Box row(Panel... children) {
        return new Box(Axis.X).add(children);
    }

    public static Box column(Panel... children) {
        return new Box(Axis.Y).add(children);
    }

    /** Buttons that belong together, close side by side. */
    public static Box group(PushButton... buttons) {
        return row(buttons).gap(BUTTON_GAP);
    }

    /** A row whose children are all equally wide. */
    public static Box evenRow(Panel... children) {
        Box row = row();
        for (Panel child : children) {
            row.addGrowing(child);
        }
        row.line.shareEvenly();
        return row;
    }

    /** Buttons in rows of so many, as close as in a {@link #group}. */
    public static Box grid(int columns, List<? extends Panel> buttons) {
        return grid(columns, BUTTON_GAP, buttons);
    }

    /** Rows of so many equally wide cells, with {@code gap} between them both ways. */
    public static Box grid(int columns, float gap, List<? extends Panel> cells) {
        Box grid = column().gap(gap);
        for (int first = 0; first < cells.size(); first += columns) {
            grid.add(evenRow(IntStream.range(first, first + columns)
                            .mapToObj(cell -> cell < cells.size() ? cells.get(cell) : row())
                            .toArray(Panel[]::new))
                    .gap(gap));
        }
        return grid;
    }

    /** A form's line: a caption in a column of the given width, then a control that takes the rest. */
    public static Box field(String caption, float captionWidth, Panel control) {
        Box row =
                row(column().addGrowing(Text.body(caption).colour(Theme.MUTED)).width(captionWidth));
        row.setName(caption);
        return row.addGrowing(control);
    }

    public Box add(Panel... children) {
        for (Panel child : children) {
            addWhen(() -> true, child);
        }
        return this;
    }

    public Box addGrowing(Panel child) {
        growing.add(child);
        return add(child);
    }

    /** Adds a child that is there only while {@code shown} holds, which is asked every frame. */
    public Box addWhen(BooleanSupplier shown, Panel child) {
        slots.add(new Slot(child, shown));
        if (shown.getAsBoolean()) {
            line.addChild(child);
        }
        return this;
    }

    /** Adds empty space that pushes what follows to the far end. */
    public Box addSpring() {
        return addGrowing(row());
    }

    public Box gap(float gap) {
        line.setGap(gap);
        return this;
    }

    /** Fixes the width inside any padding. */
    public Box width(float width) {
        line.setWidth(width);
        return this;
    }

    /** Keeps the box at least this high inside any padding. */
    public Box leastHeight(float height) {
        line.setLeastHeight(height);
        return this;
    }

    /** Centres the children across the box, at their own sizes, instead of stretching them. */
    public Box centred() {
        line.centre();
        return this;
    }

    /** Stands the box on the standard dark panel, which also keeps the pointer from the scene behind. */
    public Box panel() {
        return panel(Theme.PANEL, Theme.MARGIN, Theme.MARGIN);
    }

    public Box panel(ColorRGBA fill, float padX, float padY) {
        setBackground(new RoundedBackground(fill, Theme.EDGE, Theme.PANEL_RADIUS, padX, padY));
        return this;
    }

    /** Lemur lays a box that has no panel for its parent out at its own size, whenever anything in it changes. */
    void onLaidOut(Runnable listener) {
        getControl(GuiControl.class).addListener(new AbstractGuiControlListener() {
            @Override
            public void reshape(GuiControl source, Vector3f position, Vector3f size) {
                listener.run();
            }
        });
    }

    @Override
    public void clearChildren() {
        slots.clear();
        growing.clear();
        super.clearChildren();
    }

    /** A hidden child leaves the scene graph, so that it is neither updated nor picked. */
    @Override
    public void poll() {
        List<Panel> shown = slots.stream()
                .filter(slot -> slot.wanted.getAsBoolean())
                .map(Slot::child)
                .toList();
        if (!shown.equals(List.copyOf(line.getChildren()))) {
            line.clearChildren();
            shown.forEach(line::addChild);
        }
    }
}
