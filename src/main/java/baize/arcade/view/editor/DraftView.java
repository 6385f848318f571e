package baize.arcade.view.editor;

import baize.arcade.game.Advice;
import baize.arcade.game.Level;
import baize.arcade.physics.Vec;
import baize.arcade.scene.Backdrop;
import baize.arcade.scene.Scene;
import baize.arcade.scene.SpriteImage;
import baize.arcade.view.paint.BackdropView;
import baize.arcade.view.paint.LevelPainter;
import baize.arcade.view.paint.ScreenPainter;
import baize.arcade.view.paint.SkyColours;
import baize.arcade.view.paint.UiRectangle;
import baize.ui.Theme;
import com.jme3.math.ColorRGBA;
import java.util.List;

/** Draws the level that is being edited, with the outlines of the pieces that are pointed at, selected or at fault. */
final class DraftView {
    private static final double QUEUE_PITCH = 1.05;
    private static final ColorRGBA FAULT = Theme.rgb(0xFF4B36, 1);
    private static final ColorRGBA PALE_INK = Theme.rgb(0xFFF3C9, 1);
    private static final ColorRGBA DARK_INK = Theme.rgb(0x1238D0, 1);

    private final ScreenPainter painter;
    private final EditorCamera camera;
    private final Draft draft;
    private final EditorPointer pointer;
    private final BackdropView backdrop;
    private final LevelPainter things;

    DraftView(ScreenPainter painter, EditorCamera camera, Draft draft, EditorPointer pointer) {
        this.painter = painter;
        this.camera = camera;
        this.draft = draft;
        this.pointer = pointer;
        backdrop = new BackdropView(painter, camera);
        things = new LevelPainter(painter, camera, draft.level().scene().pixelsPerMetre());
    }

    void draw(UiRectangle screen, double clock, boolean grid, List<Advice> advice) {
        Level level = draft.level();
        ColorRGBA light = SkyColours.of(level.backdrop()).light();
        backdrop.drawBehind(level, screen, clock);
        if (grid) {
            drawGrid(screen);
        }
        drawSling(level, light);
        for (Scene.Placed placed : draft.built().bodies()) {
            if (LevelPainter.isMoth(placed.picture())) {
                things.creature(
                        placed.picture(),
                        "calm",
                        placed.body().position(),
                        placed.body().angle(),
                        1,
                        light);
            } else {
                things.body(painter.textures.body(placed.picture(), 0), placed.body(), light);
            }
        }
        backdrop.drawGround(level, screen);
        for (Scene.Placed placed : draft.built().bodies()) {
            if (advice.stream()
                    .anyMatch(each -> each.pieces().contains(placed.spec().id()))) {
                outline(placed, FAULT);
            }
            if (placed.spec().target() && !LevelPainter.isMoth(placed.picture())) {
                painter.picture(
                        "faces/moth-calm", camera.toScreen(placed.body().centreOfMass()), 30, 0, ColorRGBA.White);
            }
        }
        pointer.hovered().ifPresent(placed -> outline(placed, ScreenPainter.faded(selectionInk(), 0.6)));
        draft.selection().forEach(placed -> outline(placed, selectionInk()));
        draft.selected().ifPresent(this::drawKnob);
        ColorRGBA wash = ScreenPainter.faded(selectionInk(), 0.15);
        pointer.box().ifPresent(box -> painter.gradient(box, wash, wash));
    }

    /** The skies of day and dusk are pale near the ground, where the pieces are. */
    private ColorRGBA selectionInk() {
        return draft.level().backdrop() == Backdrop.NIGHT ? PALE_INK : DARK_INK;
    }

    /** A line to the metre. */
    private void drawGrid(UiRectangle screen) {
        Vec low = camera.toWorld(Vec.ZERO);
        Vec high = camera.toWorld(new Vec(screen.width(), screen.height()));
        ColorRGBA ink = Theme.rgb(0xFFFFFF, 0.11f);
        for (long x = (long) Math.ceil(low.x()); x < high.x(); x++) {
            painter.gradient(
                    new UiRectangle(camera.toScreen(new Vec((double) x, 0)).x(), 0, 1.2, screen.height()), ink, ink);
        }
        for (long y = (long) Math.ceil(low.y()); y < high.y(); y++) {
            painter.gradient(
                    new UiRectangle(0, camera.toScreen(new Vec(0, (double) y)).y(), screen.width(), 1.2), ink, ink);
        }
    }

    private void drawSling(Level level, ColorRGBA light) {
        things.slingBack(level.sling(), light);
        for (int i = 0; i < level.birds().size(); i++) {
            SpriteImage bird = SpriteImage.builtIn(level.birds().get(i).word());
            Vec at = i == 0 ? level.sling() : new Vec(level.sling().x() - i * QUEUE_PITCH, things.widthOf(bird) / 2);
            things.creature(bird, "calm", at, 0, 1, light);
        }
        things.slingFront(level.sling(), light);
    }

    private void drawKnob(Scene.Placed placed) {
        Vec knob = pointer.knob(placed);
        painter.line(camera.toScreen(placed.body().position()), knob, 2, selectionInk());
        painter.picture("icons/disc", knob, 23, 0, Theme.ON_ACCENT);
        painter.picture("icons/disc", knob, 20, 0, Theme.ACCENT);
        painter.picture("icons/retry", knob, 15, placed.body().angle(), Theme.ON_ACCENT);
    }

    private void outline(Scene.Placed placed, ColorRGBA colour) {
        things.body(painter.textures.outline(placed.picture()), placed.body(), colour);
    }
}
