package baize.arcade.view;

import baize.arcade.game.Actor;
import baize.arcade.game.RoundEvent;
import baize.arcade.physics.Body;
import baize.arcade.physics.Vec;
import baize.arcade.scene.BirdKind;
import baize.arcade.scene.Material;
import baize.arcade.view.paint.ScreenPainter;
import baize.ui.Theme;
import com.jme3.math.ColorRGBA;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** Debris, smoke, feathers and rising scores. None of it touches the round. */
final class Particles {
    private static final int MOST = 260;
    private static final double SCORE_SECONDS = 1.3;
    private static final int MOTH_DUST = 0xE6CBFA;

    /** How a particle moves: metres a second squared, per second, and its size at the end of its life. */
    private enum Motion {
        CHIP(-10, 0.2, 0.9),
        SMOKE(0.8, 4.5, 1.7),
        FEATHER(-2.2, 2.6, 1),
        FLASH(0, 3, 1.5);

        final double gravity;
        final double drag;
        final double growth;

        Motion(double gravity, double drag, double growth) {
            this.gravity = gravity;
            this.drag = drag;
            this.growth = growth;
        }
    }

    /** One kind of particle. Its size is in metres, and its life in seconds. */
    private record Spray(String picture, Motion motion, int colour, double size, double speed, double life) {}

    private record Particle(Spray spray, Vec start, Vec velocity, double size, double spin, double born) {
        /** Exact for constant gravity and drag, so nothing needs stepping. */
        Vec at(double age) {
            Motion motion = spray.motion();
            Vec terminal = new Vec(0, motion.gravity / motion.drag);
            double slowed = (1 - Math.exp(-motion.drag * age)) / motion.drag;
            return start.plus(terminal.times(age)).plus(velocity.minus(terminal).times(slowed));
        }
    }

    private record Score(int points, Vec start, boolean large, double born) {}

    private final List<Particle> particles = new ArrayList<>();
    private final List<Score> scores = new ArrayList<>();
    private final Random random = new Random(1);
    private final double pixelsPerMetre;
    private double clock;

    Particles(double pixelsPerMetre) {
        this.pixelsPerMetre = pixelsPerMetre;
    }

    void onEvent(RoundEvent happening) {
        Actor actor = happening.actor();
        Vec at = happening.at();
        switch (happening.kind()) {
            case KNOCKED -> knock(actor, at, happening.amount());
            case BROKE -> {
                shatter(actor);
                scores.add(new Score((int) happening.amount(), at, actor.isTarget(), clock));
            }
            case BURST -> {
                spray(new Spray("glow", Motion.FLASH, 0xFFE08A, 7, 0, 0.4), at, 1);
                spray(new Spray("puff", Motion.SMOKE, 0x9CCBF5, 1.1, 10, 0.9), at, 12);
                spray(new Spray("puff", Motion.SMOKE, 0xFFB347, 0.9, 5, 0.5), at, 6);
                spray(new Spray("spark", Motion.CHIP, 0xFFE9A0, 0.5, 11, 0.6), at, 12);
            }
            case USED_ABILITY, RETIRED -> {
                spray(new Spray("puff", Motion.SMOKE, 0xFFFFFF, 0.5, 2.5, 0.5), at, 5);
                feathers(actor, at, 4);
            }
            case LAUNCHED -> feathers(actor, at, 2);
        }
    }

    private void knock(Actor actor, Vec at, double impulse) {
        if (impulse < 5) {
            return;
        }
        spray(new Spray("puff", Motion.SMOKE, 0xF5EEE2, 0.35, 2.5, 0.45), at, 1);
        if (actor.bird() != null) {
            feathers(actor, at, 4);
            spray(new Spray("spark", Motion.FLASH, 0xFFF3B8, 0.55, 5, 0.3), at, 3);
        }
    }

    private void feathers(Actor actor, Vec at, int count) {
        int colour = actor.bird() == BirdKind.ROBIN ? 0xFF7A33 : actor.bird() == BirdKind.WREN ? 0x5DBDFF : 0x615E82;
        spray(new Spray("feather", Motion.FEATHER, colour, 0.42, 4.5, 1.5), at, count);
    }

    private void shatter(Actor actor) {
        Body body = actor.body();
        Material material = actor.material();
        if (actor.isTarget() || material == null) {
            Vec at = body.centreOfMass();
            spray(new Spray("puff", Motion.SMOKE, actor.isTarget() ? MOTH_DUST : 0xFFFFFF, 0.7, 4, 0.8), at, 8);
            spray(new Spray("spark", Motion.FEATHER, 0xFFE27A, 0.4, 7, 0.9), at, 7);
        }
        if (material == null) {
            return;
        }
        String chips = (material == Material.KEG ? Material.WOOD : material).word();
        double area = body.sprite().pixelCount() / (pixelsPerMetre * pixelsPerMetre);
        for (int i = 0; i < Math.min(20, 5 + 10 * area); i++) {
            Vec at = somewhereOn(body);
            spray(
                    new Spray(chips + "-" + (i % 3 + 1), Motion.CHIP, 0xFFFFFF, 0.34, 4, 1.2),
                    at,
                    1,
                    body.velocity().times(0.4));
            if (i % 4 == 0) {
                boolean glass = material == Material.GLASS;
                spray(
                        glass
                                ? new Spray("spark", Motion.FEATHER, 0xFFFFFF, 0.4, 3, 0.6)
                                : new Spray("puff", Motion.SMOKE, 0xEADFCB, 0.5, 1.5, 0.6),
                        at,
                        1);
            }
        }
    }

    private Vec somewhereOn(Body body) {
        for (int i = 0; i < 10; i++) {
            double x = (random.nextDouble() - 0.5) * body.sprite().width() / pixelsPerMetre;
            double y = (random.nextDouble() - 0.5) * body.sprite().height() / pixelsPerMetre;
            double cos = Math.cos(body.angle());
            double sin = Math.sin(body.angle());
            Vec point = body.position().plus(new Vec(cos * x - sin * y, sin * x + cos * y));
            if (body.contains(point)) {
                return point;
            }
        }
        return body.centreOfMass();
    }

    private void spray(Spray spray, Vec at, int count) {
        spray(spray, at, count, Vec.ZERO);
    }

    private void spray(Spray spray, Vec at, int count, Vec carried) {
        for (int i = 0; i < count && particles.size() < MOST; i++) {
            double direction = random.nextDouble(2 * Math.PI);
            Vec thrown = new Vec(Math.cos(direction), Math.sin(direction) + 0.3)
                    .times(spray.speed() * random.nextDouble(0.4, 1));
            double spin = random.nextGaussian() * (spray.motion() == Motion.CHIP ? 7 : 2);
            particles.add(new Particle(
                    spray, at, carried.plus(thrown), spray.size() * random.nextDouble(0.65, 1.2), spin, clock));
        }
    }

    /** Takes the round's own seconds, so that debris slows down with it. */
    void age(double seconds) {
        clock += seconds;
        particles.removeIf(
                particle -> clock - particle.born() > particle.spray().life());
        scores.removeIf(score -> clock - score.born() > SCORE_SECONDS);
    }

    void draw(ScreenPainter painter, FollowCamera camera) {
        // Smoke lies under the rest, and particles of one picture share a draw call.
        particles.sort(Comparator.comparing((Particle each) -> each.spray().motion() != Motion.SMOKE)
                .thenComparing(each -> each.spray().picture()));
        for (Particle particle : particles) {
            Spray spray = particle.spray();
            double age = clock - particle.born();
            double part = age / spray.life();
            painter.picture(
                    "effects/" + spray.picture(),
                    camera.toScreen(particle.at(age)),
                    particle.size() * (1 + (spray.motion().growth - 1) * part) * camera.scale(),
                    particle.spin() * (age + 1),
                    ScreenPainter.faded(Theme.rgb(spray.colour(), 1), 2.5 * (1 - part)));
        }
        for (Score score : scores) {
            double part = (clock - score.born()) / SCORE_SECONDS;
            Vec at = camera.toScreen(score.start().plus(new Vec(0, 0.5 + 1.3 * Math.sqrt(part))));
            double size = score.large() ? 30 : 16;
            String text = Integer.toString(score.points());
            ColorRGBA ink = ScreenPainter.faded(Theme.ON_ACCENT, 4 * (1 - part) - 0.2);
            painter.text(text, at.x() - 1, at.y() + 0.8, size, ScreenPainter.CENTRE, ink);
            painter.text(text, at.x() + 1.3, at.y() - 1.8, size, ScreenPainter.CENTRE, ink);
            ColorRGBA colour = score.large() ? Theme.ACCENT_HOVER : Theme.TEXT;
            painter.text(text, at.x(), at.y(), size, ScreenPainter.CENTRE, ScreenPainter.faded(colour, 4 * (1 - part)));
        }
    }
}
