package baize.ui;

import com.jme3.input.KeyInput;
import com.jme3.math.ColorRGBA;
import com.simsilica.lemur.GuiGlobals;
import com.simsilica.lemur.TextField;
import com.simsilica.lemur.core.GuiControl;
import com.simsilica.lemur.focus.FocusChangeEvent;
import com.simsilica.lemur.focus.FocusChangeListener;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A field to type in, over a value that lives elsewhere. Enter or leaving the field hands the text over; Esc drops it.
 * If the receiver throws {@link IllegalArgumentException}, its message is shown at the field and the value stays.
 */
public final class InputField extends TextField implements PollingWidget {
    private static final int MAX_CHARACTERS = 1000;
    private static final Set<Integer> CARET_KEYS =
            Set.of(KeyInput.KEY_LEFT, KeyInput.KEY_RIGHT, KeyInput.KEY_HOME, KeyInput.KEY_END);

    private final RoundedBackground background = RoundedBackground.forControl(Theme.SUNKEN, 6);
    private final Supplier<String> value;
    private final Consumer<String> accept;
    private Runnable onEnter = () -> {};
    private String untouched = "";
    private boolean allSelected;
    private @Nullable String refusal;

    public InputField(float width, Supplier<String> value, Consumer<String> accept) {
        super("");
        this.value = () -> value.get().replace('\\', GlyphAtlas.PLAIN_BACKSLASH);
        this.accept = typed -> accept.accept(typed.replace(GlyphAtlas.PLAIN_BACKSLASH, '\\'));
        setText(this.value.get());
        getDocumentModel().home(false);
        setSingleLine(true);
        setPreferredWidth(width - 12);
        setPreferredLineCount(1);
        setBackground(background);
        getControl(GuiControl.class).addFocusChangeListener(new FocusChangeListener() {
            @Override
            public void focusGained(FocusChangeEvent event) {
                untouched = getText();
                allSelected = true;
                getDocumentModel().end(false);
            }

            @Override
            public void focusLost(FocusChangeEvent event) {
                commit();
                allSelected = false;
            }
        });
    }

    /** A field for a number, which takes {@code 1,5} as 1.5. */
    public static InputField number(float width, double min, double max, DoubleSupplier value, DoubleConsumer accept) {
        return new InputField(
                width,
                () -> TypedNumbers.format(value.getAsDouble()),
                typed -> accept.accept(TypedNumbers.parse(typed, min, max)));
    }

    public void takeKeyboard() {
        GuiGlobals.getInstance().requestFocus(this);
    }

    /** Runs after Enter, if the text was accepted. */
    public InputField onEnter(Runnable action) {
        onEnter = action;
        return this;
    }

    @Override
    public void poll() {
        boolean focused = getControl(GuiControl.class).isFocused();
        if (!focused) {
            refusal = null;
            if (!value.get().equals(getText())) {
                setText(value.get());
                getDocumentModel().home(false);
            }
        }
        ColorRGBA edge = focused ? Theme.ACCENT : Theme.EDGE;
        background.paint(allSelected ? Theme.HOVER : Theme.SUNKEN, refusal == null ? edge : Theme.WARNING);
    }

    Optional<String> refusal() {
        return Optional.ofNullable(refusal);
    }

    /** Sees a key before Lemur's editing does, and returns whether it is spent. */
    boolean intercept(KeyStroke key, Supplier<String> clipboard) {
        int code = key.code();
        boolean control = key.control();
        if (code == KeyInput.KEY_RETURN) {
            if (commit()) {
                GuiGlobals.getInstance().requestFocus(null);
                onEnter.run();
            }
        } else if (code == KeyInput.KEY_ESCAPE) {
            setText(untouched);
            GuiGlobals.getInstance().requestFocus(null);
        } else if (control && code == KeyInput.KEY_A) {
            allSelected = true;
        } else if (control && code == KeyInput.KEY_V) {
            type(clipboard.get().strip().replaceAll("\\p{Cntrl}+", " "));
        } else if (key.character() >= ' ' && !control) {
            type(String.valueOf(key.character()));
        } else if (allSelected && (code == KeyInput.KEY_BACK || code == KeyInput.KEY_DELETE)) {
            type("");
        } else if (control && (code == KeyInput.KEY_LEFT || code == KeyInput.KEY_RIGHT)) {
            // A Mac has no Home or End.
            allSelected = false;
            moveCaretToEnd(code == KeyInput.KEY_RIGHT);
        } else {
            allSelected &= !CARET_KEYS.contains(code);
            // Lemur would never see a modifier's release, so it must not see the press.
            return !CARET_KEYS.contains(code) && code != KeyInput.KEY_BACK && code != KeyInput.KEY_DELETE;
        }
        return true;
    }

    /** Hands over the text if it changed, and returns false if it was refused. */
    boolean commit() {
        String typed = getText();
        try {
            if (!typed.equals(untouched)) {
                accept.accept(typed);
                untouched = typed;
            }
            return true;
        } catch (IllegalArgumentException e) {
            refusal = e.getMessage();
            allSelected = true;
            return false;
        }
    }

    private void moveCaretToEnd(boolean right) {
        if (right) {
            getDocumentModel().end(false);
        } else {
            getDocumentModel().home(false);
        }
    }

    private void type(String text) {
        if (allSelected) {
            setText("");
        }
        allSelected = false;
        refusal = null;
        if (getText().length() + text.length() <= MAX_CHARACTERS) {
            getDocumentModel().insert(text.replace('\\', GlyphAtlas.PLAIN_BACKSLASH));
        }
    }
}
