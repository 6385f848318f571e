package baize.ui;

import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.simsilica.lemur.Button;
import com.simsilica.lemur.Panel;
import com.simsilica.lemur.core.GuiControl;
import com.simsilica.lemur.focus.DefaultFocusTraversalControl;
import com.simsilica.lemur.focus.FocusTraversal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The order in which the keyboard visits the widgets under a node. Unlike Lemur's own, it goes round, enters scroll
 * panes, and takes Up and Down to the next line instead of the next widget.
 */
final class FocusOrder extends DefaultFocusTraversalControl {
    private final Supplier<List<? extends Panel>> widgets;

    FocusOrder(Supplier<List<? extends Panel>> widgets) {
        super(true);
        this.widgets = widgets;
    }

    /** All that can be worked under {@code spatial}, in the order of their boxes. */
    static Stream<Panel> focusableUnder(Spatial spatial) {
        if (spatial instanceof Panel widget
                && widget.getControl(GuiControl.class).isFocusable()) {
            return widget instanceof Button button && !button.isEnabled() ? Stream.empty() : Stream.of(widget);
        }
        return spatial instanceof Node node
                ? node.getChildren().stream().flatMap(FocusOrder::focusableUnder)
                : Stream.empty();
    }

    @Override
    public @Nullable Spatial getDefaultFocus() {
        return widgets.get().stream().findFirst().orElse(null);
    }

    @Override
    public @Nullable Spatial getRelativeFocus(Spatial from, FocusTraversal.TraversalDirection direction) {
        List<Panel> ahead = new ArrayList<>(widgets.get());
        switch (direction) {
            case Previous, Left, Up -> Collections.reverse(ahead);
            default -> {}
        }
        Collections.rotate(ahead, -1 - ahead.indexOf(from));
        boolean byLine = direction == FocusTraversal.TraversalDirection.Up
                || direction == FocusTraversal.TraversalDirection.Down;
        return ahead.stream()
                .filter(widget -> !byLine || widget.getWorldTranslation().y != from.getWorldTranslation().y)
                .findFirst()
                .or(() -> ahead.stream().findFirst())
                .orElse(null);
    }
}
