package baize.ui;

import com.jme3.math.ColorRGBA;
import com.simsilica.lemur.HAlignment;
import com.simsilica.lemur.Label;
import com.simsilica.lemur.core.GuiControl;
import com.simsilica.lemur.style.ElementId;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A label. Given a supplier, it follows that text from frame to frame. Whatever the text holds is shown as text. */
public final class Text extends Label implements PollingWidget {
    private Supplier<String> source;
    private Supplier<ColorRGBA> colourSource;
    private @Nullable String shown;
    private float wrapWidth = Float.MAX_VALUE;
    private float cutWidth = Float.MAX_VALUE;

    private Text(String element, String text) {
        super("", new ElementId(element));
        setBackground(null);
        ColorRGBA styled = getColor().clone();
        source = () -> text;
        colourSource = () -> styled;
        refresh();
    }

    public static Text title(String text) {
        return new Text("title", text);
    }

    public static Text strong(String text) {
        return new Text("strong", text);
    }

    public static Text body(String text) {
        return new Text("label", text);
    }

    /** Small and muted. */
    public static Text note(String text) {
        return new Text("note", text);
    }

    /** A section's caption, in small capitals of the accent colour. */
    public static Text heading(String text) {
        return new Text("heading", text.toUpperCase(Locale.ROOT));
    }

    /** A constant such as {@code EIGHT_BALL} as a caption: "Eight ball". */
    public static String caption(Enum<?> constant) {
        String name = constant.name().replace('_', ' ');
        return name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT);
    }

    public Text following(Supplier<String> text) {
        source = text;
        return refresh();
    }

    public Text colour(ColorRGBA colour) {
        return colour(() -> colour);
    }

    public Text colour(Supplier<ColorRGBA> colour) {
        colourSource = colour;
        return refresh();
    }

    /** Breaks lines that are longer than {@code width}. */
    public Text wrap(float width) {
        wrapWidth = width;
        shown = null;
        return refresh();
    }

    /** Keeps to one line, ending in an ellipsis if it is longer than {@code width}: for names that users chose. */
    public Text cut(float width) {
        cutWidth = width;
        shown = null;
        return refresh();
    }

    public Text centred() {
        setTextHAlignment(HAlignment.Center);
        return this;
    }

    @Override
    public void poll() {
        refresh();
    }

    /** What {@code label} can show of {@code text} in {@code width}, safe from jME's colour tags. */
    static String fitted(Label label, String text, float width) {
        String plain = text.replace("\\#", GlyphAtlas.PLAIN_BACKSLASH + "#");
        if (width == Float.MAX_VALUE) {
            return plain;
        }
        return cut(plain.replaceAll("\\R|\\t", " "), part -> widthOf(label, part) <= width);
    }

    /** The text if it fits, or else as much of it as fits with an ellipsis. */
    public static String cut(String text, Predicate<String> fits) {
        if (fits.test(text)) {
            return text;
        }
        int end = 0;
        while (end < text.length() && fits.test(text.substring(0, end + 1) + "…")) {
            end++;
        }
        return text.substring(0, end) + "…";
    }

    private static float widthOf(Label label, String text) {
        return label.getFont().getLineWidth(text)
                * label.getFontSize()
                / label.getFont().getPreferredSize();
    }

    private Text refresh() {
        String text = source.get();
        if (!text.equals(shown)) {
            shown = text;
            String fitted = fitted(this, text, cutWidth);
            setMaxWidth(widthOf(this, fitted) > wrapWidth ? wrapWidth : 0);
            setText(fitted);
            getControl(GuiControl.class).invalidate();
        }
        ColorRGBA colour = colourSource.get();
        if (!colour.equals(getColor())) {
            setColor(colour);
        }
        return this;
    }
}
