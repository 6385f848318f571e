package baize.hall.editor;

import baize.hall.BundledTexture;
import baize.hall.Finish;
import baize.hall.OriginalFinish;
import baize.hall.Rgb;
import baize.hall.TablePart;
import baize.hall.Thing;
import baize.hall.editor.FormControls.Range;
import baize.ui.Box;
import baize.ui.Choices;
import baize.ui.PushButton;
import baize.ui.Text;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/** The material of one part of a thing. */
final class FinishForm {
    private static final Range SHININESS = Range.linear(Finish.MIN_SHININESS, Finish.MAX_SHININESS, 0);
    private static final Range OPACITY = Range.linear(0, 1, 0.01);
    private static final Range TILING = new Range(Finish.MIN_TILING, Finish.MAX_TILING, 0.1, 20, 0);
    private static final List<Optional<Finish.Fit>> FITS =
            List.of(Optional.of(Finish.Fit.FILL), Optional.of(Finish.Fit.STRETCH), Optional.empty());
    private static final int PARTS_IN_A_ROW = 3;
    private static final int MOST_PART_BUTTONS = 9;

    private enum Channel {
        DIFFUSE("The colour of the surface itself"),
        SPECULAR("The colour of its highlights"),
        EMISSIVE("The colour that it glows in the dark");

        private final String meaning;

        Channel(String meaning) {
            this.meaning = meaning;
        }

        Rgb of(Finish finish) {
            return switch (this) {
                case DIFFUSE -> finish.diffuse();
                case SPECULAR -> finish.specular();
                case EMISSIVE -> finish.emissive();
            };
        }

        Finish set(Finish finish, Rgb colour) {
            return switch (this) {
                case DIFFUSE -> finish.withDiffuse(colour);
                case SPECULAR -> finish.withSpecular(colour);
                case EMISSIVE -> finish.withEmissive(colour);
            };
        }
    }

    private final FormControls form;
    private final Workbench bench;
    private Channel channel = Channel.DIFFUSE;

    private FinishForm(FormControls form) {
        this.form = form;
        this.bench = form.bench();
    }

    /** {@code chooseTexture} opens the choice of textures for the selection. */
    static Box build(FormControls form, Runnable chooseTexture) {
        return new FinishForm(form).lines(chooseTexture);
    }

    private Box lines(Runnable chooseTexture) {
        Box box = FormControls.column();
        List<String> parts = List.copyOf(bench.finishes(form.thing()).keySet());
        if (parts.size() > 1) {
            box.add(Text.heading("Part"), parts.size() > MOST_PART_BUTTONS ? stepper(parts) : grid(parts));
        }
        ColourPicker picker = new ColourPicker(
                () -> channel.of(finish()),
                colour -> form.preview("colour", thing -> changed(thing, finish -> channel.set(finish, colour))),
                form::commit);
        Consumer<Channel> choose = chosen -> channel = chosen;
        PushButton texture =
                new PushButton("", chooseTexture).following(() -> TextureDialog.nameOf(finish().texture()));
        PushButton restore = new PushButton("Restore the original", () -> form.edit("material", this::restored))
                .enabledWhen(() -> !restored(form.thing()).equals(form.thing()));
        return box.add(Text.heading("Colour"))
                .add(Choices.of(List.of(Channel.values()), Text::caption, () -> channel, choose))
                .add(Text.note("").following(() -> channel.meaning))
                .add(picker.panel(ColourPicker.PAINTS))
                .add(Text.heading("Surface"))
                .add(slider("Shininess", SHININESS, Finish::shininess, Finish::withShininess))
                .add(slider("Opacity", OPACITY, Finish::opacity, Finish::withOpacity))
                .add(Box.field("Texture", FormControls.CAPTION_WIDTH, texture))
                .addWhen(this::canFit, fitChoice())
                .addWhen(
                        () -> finish().texture() != null && finish().fit() == null,
                        slider("Tiling", TILING, Finish::tiling, Finish::withTiling))
                .add(restore);
    }

    private Box grid(List<String> parts) {
        int columns = parts.size() == 4 ? 2 : Math.min(PARTS_IN_A_ROW, parts.size());
        return Box.grid(
                columns, parts.stream().map(part -> partButton(part, columns)).toList());
    }

    private PushButton partButton(String part, int columns) {
        return new PushButton(Captions.shortened(Captions.of(part), 24 / columns), () -> bench.selectPart(part))
                .selectedWhen(() -> part.equals(part()));
    }

    private Box stepper(List<String> parts) {
        Consumer<Integer> step =
                by -> bench.selectPart(parts.get(Math.floorMod(parts.indexOf(part()) + by, parts.size())));
        return Box.row(new PushButton("<", () -> step.accept(-1)))
                .addGrowing(Text.body("")
                        .following(() -> Captions.of(part()))
                        .cut(FormControls.WIDTH - 90)
                        .centred())
                .add(new PushButton(">", () -> step.accept(1)));
    }

    private Box slider(
            String caption, Range range, ToDoubleFunction<Finish> get, BiFunction<Finish, Double, Finish> set) {
        return form.slider(
                caption,
                range,
                thing -> get.applyAsDouble(finish()),
                (thing, value) -> changed(thing, finish -> set.apply(finish, value)));
    }

    private Thing restored(Thing thing) {
        return OriginalFinish.restore(bench.hall(), thing, part());
    }

    private Box fitChoice() {
        return Choices.of(
                FITS,
                fit -> fit.map(Text::caption).orElse("Repeat"),
                () -> Optional.ofNullable(finish().fit()),
                fit -> form.edit("picture", thing -> changed(thing, finish -> finish.withFit(fit.orElse(null)))));
    }

    /** The balls and the cue are the game's own meshes, and a bundled texture is made to repeat. */
    private boolean canFit() {
        String texture = finish().texture();
        boolean loose = form.thing().isTable()
                && Set.of(TablePart.BALLS.key(), TablePart.CUE.key()).contains(part());
        return texture != null && BundledTexture.withKey(texture).isEmpty() && !loose;
    }

    private Thing changed(Thing thing, UnaryOperator<Finish> change) {
        return thing.withFinish(part(), change.apply(finish()));
    }

    private String part() {
        return bench.partOf(form.thing());
    }

    private Finish finish() {
        return bench.finishes(form.thing()).getOrDefault(part(), Finish.PLAIN);
    }
}
