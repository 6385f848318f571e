package baize.arcade.view;

import baize.arcade.game.Aim;
import baize.arcade.game.Round;
import baize.arcade.physics.Body;
import baize.arcade.physics.Vec;
import baize.arcade.scene.BirdKind;
import baize.arcade.scene.SpriteImage;
import baize.arcade.view.paint.LevelPainter;
import baize.arcade.view.paint.ScreenPainter;
import baize.ui.Theme;
import com.jme3.math.ColorRGBA;
import java.util.List;

/** Draws the sling, the birds that wait by it, the arc of the next shot and the trail of the last. Sizes are in metres. */
final class SlingView {
    private static final double PRONG_SPREAD = 0.4;

    private static final double FULL_STRETCH = 1.55;
    private static final double QUEUE_GAP = 0.32;
    private static final double HOP_SECONDS = 0.35;
    private static final double ARC_SECONDS = 1.35;
    private static final double SECONDS_A_DOT = 0.05;
    private static final ColorRGBA BAND = Theme.rgb(0x7A2A1C, 1);

    private final ScreenPainter painter;
    private final FollowCamera camera;
    private final LevelPainter things;
    private final Round round;
    private final SlingInput sling;
    private Round.Phase phase = Round.Phase.AIMING;
    private double phaseBegan = Double.NEGATIVE_INFINITY;

    SlingView(ScreenPainter painter, FollowCamera camera, LevelPainter things, Round round, SlingInput sling) {
        this.painter = painter;
        this.camera = camera;
        this.things = things;
        this.round = round;
        this.sling = sling;
    }

    void drawTrail() {
        List<Vec> trail = sling.trail();
        for (int i = 0; i < trail.size(); i++) {
            things.picture("effects/puff", trail.get(i), i % 4 == 0 ? 0.26 : 0.15, i, Theme.rgb(0xFFFFFF, 0.7f));
        }
    }

    void advance(double clock) {
        if (round.phase() != phase) {
            phase = round.phase();
            phaseBegan = clock;
        }
    }

    void draw(double clock, ColorRGBA light) {
        double since = Math.min(clock - phaseBegan, 10);
        Vec rest = round.level().sling();
        boolean loaded = phase == Round.Phase.AIMING;
        Vec twang = sling.lastAim().pull().times(loaded ? 0 : -0.5 * Math.exp(-7 * since) * Math.cos(38 * since));
        Vec pouch = rest.plus(loaded ? sling.pull().times(FULL_STRETCH) : twang);
        drawQueue(clock, loaded ? 1 : 0, light);
        things.slingBack(rest, light);
        Aim aim = sling.readyAim();
        double angle = aim == null ? 0 : Math.toRadians(aim.degrees());
        double radius = loaded ? diameter(round.waiting().get(0)) / 2 : 0;
        Vec back = pouch.minus(new Vec(Math.cos(angle), Math.sin(angle)).times(radius));
        drawBand(rest.plus(new Vec(PRONG_SPREAD, 0)), back);
        drawBand(rest.minus(new Vec(PRONG_SPREAD, 0)), back);
        if (loaded) {
            double hop = Math.min(1, since / HOP_SECONDS);
            Vec start = new Vec(rest.x() - 1, radius);
            Vec at = start.plus(pouch.minus(start).times(hop)).plus(new Vec(0, Math.sin(Math.PI * hop)));
            String mood = aim != null ? "eager" : ActorsView.isBlinking(clock, 0) ? "blink" : "calm";
            drawBird(round.waiting().get(0), mood, at, angle - 2 * Math.PI * hop, light);
        }

        painter.picture(
                painter.textures.get("icons/disc"),
                camera.toScreen(back),
                0.2 * camera.scale(),
                0.42 * camera.scale(),
                angle,
                BAND);
        things.slingFront(rest, light);
    }

    private void drawBand(Vec prong, Vec pouch) {
        double thickness = 0.15 - 0.06 * sling.pull().length();
        painter.line(camera.toScreen(prong), camera.toScreen(pouch), thickness * camera.scale(), BAND);
    }

    private void drawQueue(double clock, int first, ColorRGBA light) {
        double x = round.level().sling().x() - QUEUE_GAP;
        List<BirdKind> waiting = round.waiting();
        for (int i = first; i < waiting.size(); i++) {
            double diameter = diameter(waiting.get(i));
            double pause = phase == Round.Phase.WON ? 0.55 : 2.9;
            double hop = Math.sin(Math.PI * Math.min(1, (clock + 0.7 * i) % pause / 0.4));
            x -= diameter + QUEUE_GAP;
            Vec at = new Vec(x + diameter / 2, diameter / 2 + hop * (phase == Round.Phase.WON ? 0.7 : 0.22));
            drawBird(waiting.get(i), ActorsView.isBlinking(clock, i + 1) ? "blink" : "calm", at, 0, light);
        }
    }

    private void drawBird(BirdKind kind, String mood, Vec at, double angle, ColorRGBA light) {
        things.creature(SpriteImage.builtIn(kind.word()), mood, at, angle, 1, light);
    }

    private double diameter(BirdKind kind) {
        return things.widthOf(SpriteImage.builtIn(kind.word()));
    }

    /** The arc fades out, and stops at the first thing in its way. */
    void drawArc(double clock) {
        Aim aim = sling.readyAim();
        for (double t = clock * 0.1 % SECONDS_A_DOT; aim != null && t < ARC_SECONDS; t += SECONDS_A_DOT) {
            Vec at = round.pathAt(aim, t);
            if (round.world()
                    .bodyAt(at)
                    .filter(body -> body.kind() != Body.Kind.OVERLAY)
                    .isPresent()) {
                return;
            }
            double left = 1 - t / ARC_SECONDS;
            painter.picture(
                    "effects/dot",
                    camera.toScreen(at),
                    6 + 6 * left,
                    0,
                    ScreenPainter.faded(ColorRGBA.White, 4 * left));
        }
    }

    /** A ghostly pointer that shows a new player what to do. */
    void drawLesson(double clock) {
        double part = Math.min(1, clock % 2.2 / 1.3);
        Vec at = round.level()
                .sling()
                .plus(new Aim(22, 0.85).pull().times(SlingInput.FULL_PULL * part * part * (3 - 2 * part)));
        ColorRGBA white = ScreenPainter.faded(ColorRGBA.White, Math.min(0.9, 3 * (2.2 - clock % 2.2)));
        painter.line(camera.toScreen(round.level().sling()), camera.toScreen(at), 3, ScreenPainter.faded(white, 0.6));
        things.picture("icons/ring", at, 0.75, 0, white);
        things.picture("icons/disc", at, 0.42, 0, white);
    }
}
