package baize.arcade.view.editor;

import baize.arcade.game.Level;
import baize.arcade.physics.Vec;
import baize.arcade.scene.Backdrop;
import baize.arcade.scene.BirdKind;
import baize.arcade.scene.SpriteImage;
import baize.ui.Box;
import baize.ui.Choices;
import baize.ui.InputField;
import baize.ui.PushButton;
import baize.ui.Text;
import baize.ui.ValueSlider;
import com.simsilica.lemur.Panel;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What holds for the whole level: its words, sky, gravity and birds. */
final class LevelForm {
    static final float WIDTH = 236;
    static final float CAPTION_WIDTH = 56;
    static final float LINE_GAP = 5;
    private static final int LONGEST_NAME = 60;
    private static final int LONGEST_HINT = 120;
    private static final int BIRDS_A_ROW = 5;
    private static final int BIRD_SIZE = 38;
    /** Metres a second squared. */
    private static final double USUAL_PULL = 10;

    private enum Pull {
        DOWN(0, -1),
        UP(0, 1),
        NONE(0, 0),
        LEFT(-1, 0),
        RIGHT(1, 0);

        private final int x;
        private final int y;

        Pull(int x, int y) {
            this.x = x;
            this.y = y;
        }

        Vec times(double strength) {
            return new Vec(x, y).times(strength);
        }
    }

    private final Draft draft;
    private final Box queue = Box.column().gap(3);
    private final List<Tile> birdTiles = new ArrayList<>();
    private final Box panel;
    private List<BirdKind> shownBirds = List.of();

    LevelForm(Draft draft) {
        this.draft = draft;
        InputField name = new InputField(
                120,
                () -> level().name(),
                typed -> reword(checked(typed.isBlank() ? "Untitled" : typed, LONGEST_NAME), level().hint()));
        InputField hint = new InputField(
                120, () -> level().hint(), typed -> reword(level().name(), checked(typed, LONGEST_HINT)));
        Box sky = Choices.of(
                List.of(Backdrop.values()),
                Text::caption,
                () -> level().backdrop(),
                chosen -> draft.editScene("sky", scene -> scene.withBackdrop(chosen)));
        Box ground = Choices.onOff(
                () -> level().scene().hasGround(), on -> draft.edit("ground", file -> file.withGround(on)));
        ValueSlider strength = new ValueSlider(
                        1, 20, 0.5, () -> level().gravity().length(), this::previewStrength)
                .onFinish(draft.history()::commit);
        panel = Box.column(
                        Text.heading("Level"),
                        line("Name", name),
                        line("Hint", hint),
                        line("Sky", sky),
                        line("Ground", ground))
                .add(
                        Text.heading("Gravity"),
                        Box.grid(
                                3,
                                Stream.of(Pull.values()).map(this::pullButton).toList()))
                .addWhen(
                        () -> level().gravity().length() > 0,
                        strength.withReadout(pull -> String.format(Locale.ROOT, "%.1f m/s²", pull)))
                .add(Box.row().addGrowing(Text.heading("Birds")).add(Text.note("Click one to take it out")), queue)
                .add(Box.grid(
                        3, Stream.of(BirdKind.values()).map(this::birdButton).toList()))
                .gap(LINE_GAP);
    }

    static Box line(String caption, Panel control) {
        return Box.field(caption, CAPTION_WIDTH, control);
    }

    Box panel() {
        return panel;
    }

    void update() {
        birdTiles.forEach(tile -> tile.light(false));
        List<BirdKind> birds = level().birds();
        if (birds.equals(shownBirds)) {
            return;
        }
        shownBirds = birds;
        birdTiles.clear();
        for (int i = 0; i < birds.size(); i++) {
            int place = i;
            birdTiles.add(new Tile(
                    Tile.face(SpriteImage.builtIn(birds.get(i).word())),
                    BIRD_SIZE,
                    BIRD_SIZE,
                    1,
                    () -> {},
                    () -> takeOut(place)));
        }
        queue.clearChildren();
        queue.add(Box.grid(BIRDS_A_ROW, birdTiles.stream().map(Tile::box).toList()));
        queue.setName("Birds");
    }

    private Level level() {
        return draft.level();
    }

    private static String checked(String typed, int longest) {
        if (typed.length() > longest) {
            throw new IllegalArgumentException("Keep it to " + longest + " characters");
        }
        return typed.strip();
    }

    private void reword(String name, String hint) {
        draft.editScene("wording", scene -> scene.withWords(name, hint));
    }

    private PushButton pullButton(Pull pull) {
        Supplier<Vec> wanted = () ->
                pull.times(level().gravity().length() > 0 ? level().gravity().length() : USUAL_PULL);
        return new PushButton(
                        Text.caption(pull), () -> draft.editScene("gravity", scene -> scene.withGravity(wanted.get())))
                .selectedWhen(() -> level().gravity().minus(wanted.get()).length() == 0);
    }

    private void previewStrength(double strength) {
        Vec pull = level().gravity();
        if (pull.length() > 0) {
            draft.preview("gravity", file -> file.with(file.scene().withGravity(pull.times(strength / pull.length()))));
        }
    }

    private PushButton birdButton(BirdKind kind) {
        return new PushButton("+ " + Text.caption(kind), () -> changeBirds(birds -> birds.add(kind)))
                .enabledWhen(() -> level().birds().size() < Level.MAX_BIRDS);
    }

    private void takeOut(int place) {
        if (level().birds().size() > Math.max(1, place)) {
            changeBirds(birds -> birds.remove(place));
        }
    }

    private void changeBirds(Consumer<List<BirdKind>> change) {
        List<BirdKind> birds = new ArrayList<>(level().birds());
        change.accept(birds);
        draft.editScene("birds", scene -> scene.withBirds(birds.subList(0, Math.min(birds.size(), Level.MAX_BIRDS))));
    }
}
