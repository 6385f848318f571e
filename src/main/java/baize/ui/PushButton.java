package baize.ui;

import com.jme3.math.ColorRGBA;
import com.simsilica.lemur.Button;
import com.simsilica.lemur.HAlignment;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** A button. Its text, and whether it is enabled or selected, can follow suppliers from frame to frame. */
public final class PushButton extends Button implements PollingWidget {
    private final RoundedBackground background = RoundedBackground.forControl(Theme.RAISED, 11);
    private Supplier<String> caption;
    private BooleanSupplier enabled = () -> true;
    private BooleanSupplier selected = () -> false;
    private String shown = "";
    private ColorRGBA restingFill = Theme.RAISED;
    private float cutWidth = Float.MAX_VALUE;

    public PushButton(String text, Runnable action) {
        super("");
        caption = () -> text;
        setShadowColor(null);
        setHighlightColor(null);
        setFocusColor(null);
        setBackground(background);
        addClickCommands(source -> action.run());
        refresh();
    }

    /** A line of a list: plain until hovered or selected, its text cut to {@code width}. */
    public static PushButton listItem(String text, float width, Runnable action) {
        PushButton item = new PushButton(text, action);
        item.restingFill = Theme.CLEAR;
        item.cutWidth = width - 2 * Theme.MARGIN;
        item.shown = "";
        item.setTextHAlignment(HAlignment.Left);
        return item.refresh();
    }

    /** Fills the button with the accent colour, as the one thing that a panel is for. */
    public PushButton primary() {
        return selectedWhen(() -> true);
    }

    /** No higher than its text, for long lists. */
    public PushButton compact() {
        background.setPadY(1.5f);
        return this;
    }

    /** A little lower than usual, for the HUD. */
    public PushButton low() {
        background.setPadY(3.5f);
        return this;
    }

    public PushButton selectedWhen(BooleanSupplier condition) {
        selected = condition;
        return refresh();
    }

    public PushButton enabledWhen(BooleanSupplier condition) {
        enabled = condition;
        return refresh();
    }

    public PushButton following(Supplier<String> text) {
        caption = text;
        return refresh();
    }

    @Override
    public void poll() {
        refresh();
    }

    private PushButton refresh() {
        String text = caption.get();
        if (!text.equals(shown)) {
            shown = text;
            setText(Text.fitted(this, text, cutWidth));
        }
        setEnabled(enabled.getAsBoolean());
        boolean lit = isEnabled() && isHighlightOn() && !isPressed();
        boolean accented = isEnabled() && selected.getAsBoolean();
        ColorRGBA plainFill = lit ? Theme.HOVER : restingFill;
        ColorRGBA accentFill = lit ? Theme.ACCENT_HOVER : Theme.ACCENT;
        background.paint(accented ? accentFill : plainFill, Theme.CLEAR);
        ColorRGBA plainInk = isEnabled() ? Theme.TEXT : Theme.FAINT;
        ColorRGBA ink = accented ? Theme.ON_ACCENT : plainInk;
        if (!ink.equals(getColor())) {
            setColor(ink);
        }
        return this;
    }
}
