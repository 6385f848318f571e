package baize.ui;

import com.simsilica.lemur.Panel;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A modal panel: a title, a body that scrolls if it must, and buttons. Esc closes it; arrows, Tab and Enter work it. */
public final class Dialog {
    /** The title, the buttons and the margins round the body. */
    private static final float FRAME_HEIGHT = 160;

    private final Screen screen;
    private final float width;
    private final Box body = Box.column();
    private final Box besideButtons = Box.row();
    private final Box buttons = Box.row(besideButtons).addSpring();
    private final Box panel;
    private @Nullable Panel firstFocus;
    private boolean hasButtons;

    public Dialog(Screen screen, String title, float width) {
        this.screen = screen;
        this.width = width;
        panel = Box.column(Text.title(title).cut(width), new ScrollPane(body, () -> screen.height() - FRAME_HEIGHT))
                .addWhen(() -> hasButtons, buttons)
                .gap(14)
                .width(width)
                .panel(Theme.DIALOG, 22, 18);
    }

    public Dialog add(Panel... widgets) {
        body.add(widgets);
        return this;
    }

    public Dialog paragraph(String text) {
        return add(Text.body(text).wrap(width));
    }

    /** Adds a button that closes the dialog and then acts. */
    public Dialog button(String text, Runnable action) {
        return button(closing(text, action));
    }

    /** Like {@link #button(String, Runnable)}, accented and, unless something else is, focused. */
    public Dialog primary(String text, Runnable action) {
        PushButton button = closing(text, action).primary();
        return focus(Objects.requireNonNullElse(firstFocus, button)).button(button);
    }

    /** Adds a button that decides for itself whether to close the dialog. */
    public Dialog button(PushButton button) {
        hasButtons = true;
        buttons.add(button);
        return this;
    }

    /** Puts a widget at the left of the buttons' row, where it never scrolls away. */
    public Dialog besideButtons(Panel widget) {
        besideButtons.add(widget);
        return this;
    }

    /** A button, for the body, that closes the dialog and then acts. */
    public PushButton closing(String text, Runnable action) {
        return new PushButton(text, () -> {
            close();
            action.run();
        });
    }

    /** Gives a widget the keyboard when the dialog opens. */
    public Dialog focus(Panel widget) {
        firstFocus = widget;
        return this;
    }

    public Dialog show() {
        screen.dialogs().open(this);
        return this;
    }

    public void close() {
        screen.dialogs().close(this);
    }

    Box panel() {
        return panel;
    }

    Optional<Panel> firstFocus() {
        return Optional.ofNullable(firstFocus);
    }
}
