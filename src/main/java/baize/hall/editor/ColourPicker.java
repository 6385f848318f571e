package baize.hall.editor;

import baize.hall.Rgb;
import baize.ui.Box;
import baize.ui.InputField;
import baize.ui.PaintedWidget;
import baize.ui.ShapeBatch;
import baize.ui.Theme;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import java.awt.Color;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Picks a colour by swatch, by hue and shade, by hex code or by its red, green and blue. */
final class ColourPicker {
    static final List<Integer> PAINTS =
            List.of(0x1f9160, 0x2a78c4, 0xa32633, 0x6a3f96, 0xd9822b, 0xc9a86a, 0x6b4630, 0x8a8f96, 0xffffff, 0x000000);
    static final List<Integer> LAMP_COLOURS =
            List.of(0xffb46b, 0xffd9a8, 0xfff1dc, 0xffffff, 0xcfe0ff, 0x5a8cff, 0x4fe3d0, 0x7dff6b, 0xff5ad0, 0xff4a3d);

    private static final float FIELD_HEIGHT = 76;
    private static final float HUE_HEIGHT = 14;
    private static final float SWATCH_HEIGHT = 20;
    private static final int BYTE = 0xFF;

    private final Supplier<Rgb> value;
    private final Consumer<Rgb> preview;
    private final Runnable commit;

    /** Hue, saturation and brightness. They are kept, since a grey colour has forgotten its hue. */
    private final float[] hsb = new float[3];

    private @Nullable Rgb hsbOf;

    /** {@code preview} gets each colour of a drag; {@code commit} runs when it is over. */
    ColourPicker(Supplier<Rgb> value, Consumer<Rgb> preview, Runnable commit) {
        this.value = value;
        this.preview = preview;
        this.commit = commit;
    }

    /** Reads "#1f7a4d", "1F7A4D" or "#fa0". */
    static Rgb parse(String typed) {
        String digits = typed.strip().replaceFirst("^#", "").toLowerCase(Locale.ROOT);
        if (!digits.matches("\\p{XDigit}{3}|\\p{XDigit}{6}")) {
            throw new IllegalArgumentException("Type a colour such as #1f7a4d");
        }
        return Rgb.parse("#" + (digits.length() == 3 ? digits.replaceAll("\\p{XDigit}", "$0$0") : digits));
    }

    Box panel(List<Integer> swatches) {
        InputField hex = new InputField(84, () -> value.get().toString(), typed -> set(parse(typed)));
        Box numbers = Box.row(hex)
                .addGrowing(Box.evenRow(channel(16), channel(8), channel(0)).gap(FormControls.LINE_GAP));
        numbers.setName("Colour code");
        Box picker =
                Box.column(new Swatches(swatches), new Shades(), new Hues()).gap(6);
        picker.setName("Colour picker");
        return Box.column(picker, numbers).gap(6);
    }

    private InputField channel(int shift) {
        return InputField.number(
                44,
                0,
                BYTE,
                () -> (value.get().packed() >> shift) & BYTE,
                typed -> set(new Rgb((value.get().packed() & ~(BYTE << shift)) | ((int) Math.round(typed) << shift))));
    }

    private void set(Rgb colour) {
        preview.accept(colour);
        commit.run();
    }

    private float[] hsb() {
        Rgb colour = value.get();
        if (!colour.equals(hsbOf)) {
            hsbOf = colour;
            int rgb = colour.packed();
            Color.RGBtoHSB(rgb >> 16, (rgb >> 8) & BYTE, rgb & BYTE, hsb);
        }
        return hsb;
    }

    private void slide(int component, float share) {
        hsb()[component] = FastMath.saturate(share);
        hsbOf = new Rgb(Color.HSBtoRGB(hsb[0], hsb[1], hsb[2]) & 0xFFFFFF);
        preview.accept(hsbOf);
    }

    private static ColorRGBA colour(float hue, float saturation, float brightness) {
        return Theme.rgb(Color.HSBtoRGB(hue, saturation, brightness), 1);
    }

    private static void thumb(ShapeBatch shapes, float x, float y, ColorRGBA fill) {
        shapes.disc(x, y, 8, Handle.OUTLINE).disc(x, y, 7, Theme.TEXT).disc(x, y, 5, fill);
    }

    /** A drawing over a smooth field of colour. */
    private abstract class Gradient extends PaintedWidget {
        private static final int CELLS = 12;

        private final Geometry field = ShapeBatch.newGeometry();

        Gradient(float height) {
            super(FormControls.WIDTH, height);
            field.setCullHint(CullHint.Inherit);
            field.setLocalTranslation(0, -height, -0.5f);
            attachChild(field);
        }

        /** {@code shade} is asked for shares of the width and the height. */
        void fill(float width, float height, BiFunction<Float, Float, ColorRGBA> shade) {
            int side = CELLS + 1;
            float[] positions = new float[3 * side * side];
            ColorRGBA[] colours = new ColorRGBA[side * side];
            for (int i = 0; i < colours.length; i++) {
                int row = i / side;
                positions[3 * i] = width * (i % side) / CELLS;
                positions[3 * i + 1] = height * row / CELLS;
                colours[i] = shade.apply((float) (i % side) / CELLS, (float) row / CELLS);
            }
            int[] indices = new int[6 * CELLS * CELLS];
            int[] quad = {0, 1, side + 1, 0, side + 1, side};
            for (int i = 0; i < indices.length; i++) {
                indices[i] = i / 6 / CELLS * side + i / 6 % CELLS + quad[i % 6];
            }
            Mesh mesh = field.getMesh();
            mesh.setBuffer(VertexBuffer.Type.Position, 3, positions);
            mesh.setBuffer(VertexBuffer.Type.Color, 4, BufferUtils.createFloatBuffer(colours));
            mesh.setBuffer(VertexBuffer.Type.Index, 3, indices);
            mesh.clearCollisionData();
            field.updateModelBound();
        }

        @Override
        protected Object appearance() {
            return List.of(hsb()[0], hsb()[1], hsb()[2]);
        }

        @Override
        protected void released() {
            commit.run();
        }
    }

    private final class Shades extends Gradient {
        Shades() {
            super(FIELD_HEIGHT);
        }

        @Override
        protected void paint(ShapeBatch shapes, float width, float height) {
            fill(width, height, (across, up) -> colour(hsb[0], across, up));
            shapes.frame(-1, -1, width + 2, height + 2, 2, 1, Theme.EDGE);
            thumb(shapes, hsb[1] * width, hsb[2] * height, colour(hsb[0], hsb[1], hsb[2]));
        }

        @Override
        protected void dragged(float x, float y) {
            slide(1, x / getSize().x);
            slide(2, y / getSize().y);
        }
    }

    private final class Hues extends Gradient {
        Hues() {
            super(HUE_HEIGHT);
        }

        @Override
        protected void paint(ShapeBatch shapes, float width, float height) {
            fill(width, height, (across, up) -> colour(across, 1, 1));
            thumb(shapes, hsb[0] * width, height / 2, colour(hsb[0], 1, 1));
        }

        @Override
        protected void dragged(float x, float y) {
            // The hue of white, grey or black does not show, which would look like a broken control.
            hsb()[1] = hsb[1] == 0 ? 0.5f : hsb[1];
            hsb[2] = hsb[2] == 0 ? 0.5f : hsb[2];
            slide(0, x / getSize().x);
        }
    }

    private final class Swatches extends PaintedWidget {
        private static final float GAP = 3;

        private final List<Integer> colours;

        Swatches(List<Integer> colours) {
            super(FormControls.WIDTH, SWATCH_HEIGHT);
            this.colours = colours;
        }

        @Override
        protected Object appearance() {
            return colours.indexOf(value.get().packed());
        }

        @Override
        protected void paint(ShapeBatch shapes, float width, float height) {
            float pitch = (width + GAP) / colours.size();
            for (int i = 0; i < colours.size(); i++) {
                boolean chosen = colours.get(i) == value.get().packed();
                shapes.rectangle(i * pitch, 0, pitch - GAP, height, 4, Theme.rgb(colours.get(i), 1))
                        .frame(
                                i * pitch,
                                0,
                                pitch - GAP,
                                height,
                                4,
                                chosen ? 2 : 1,
                                chosen ? Theme.ACCENT : Theme.HOVER);
            }
        }

        @Override
        protected void dragged(float x, float y) {
            int index = (int) (x / getSize().x * colours.size());
            preview.accept(new Rgb(colours.get(Math.max(0, Math.min(colours.size() - 1, index)))));
        }

        @Override
        protected void released() {
            commit.run();
        }
    }
}
