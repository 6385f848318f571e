package baize.arcade.view;

import baize.arcade.game.Level;
import baize.arcade.game.Round;
import baize.arcade.game.RoundEvent;
import baize.arcade.physics.Vec;
import baize.arcade.view.ArcadeSounds.Sound;
import baize.arcade.view.paint.BackdropView;
import baize.arcade.view.paint.LevelPainter;
import baize.arcade.view.paint.ScreenPainter;
import baize.arcade.view.paint.SkyColours;
import baize.arcade.view.paint.UiRectangle;
import baize.ui.Screen;
import java.util.ArrayList;
import java.util.List;

/** One round with everything that shows it: its camera, sling, debris and buttons. A retry makes a new one. */
final class RoundView {
    private static final double SLOW_MOTION = 0.3;

    /** Real seconds of slow motion when the last target falls. */
    private static final double FINALE_SECONDS = 1.1;

    final Round round;
    final FollowCamera camera;
    final SlingInput sling;
    final RoundPointer pointer;
    final Buttons buttons;
    final Hud hud;
    private final ScreenPainter painter;
    private final ArcadeSounds sounds;
    private final BackdropView backdrop;
    private final ActorsView actors;
    private final SlingView slingView;
    private final Particles particles;
    private final List<RoundEvent> events = new ArrayList<>();
    private double clock;
    private double finaleEnds;
    private boolean drawn;

    RoundView(Level level, Screen screen, ScreenPainter painter, ArcadeSounds sounds, ScreenActions navigation) {
        this.painter = painter;
        this.sounds = sounds;
        round = new Round(level, events::add);
        camera = new FollowCamera(round);
        sling = new SlingInput(round);
        pointer = new RoundPointer(screen, round, camera, sling);
        buttons = new Buttons(painter, camera, round.world(), () -> sounds.play(Sound.CLICK, 1));
        hud = new Hud(painter, buttons, round, navigation);
        backdrop = new BackdropView(painter, camera);
        LevelPainter things = new LevelPainter(painter, camera, round.world().pixelsPerMetre());
        actors = new ActorsView(painter.textures, things, round);
        slingView = new SlingView(painter, camera, things, round, sling);
        particles = new Particles(round.world().pixelsPerMetre());
    }

    double clock() {
        return clock;
    }

    void advance(UiRectangle screen, double seconds, boolean slowWanted) {
        clock += seconds;
        boolean slow = slowWanted || clock < finaleEnds;
        round.world().setTimeSpeed(slow ? SLOW_MOTION : 1).advance(seconds);
        particles.age(seconds * round.world().timeSpeed());
        camera.update(round, screen, seconds);
        slingView.advance(clock);
        for (RoundEvent happening : events) {
            actors.onEvent(happening);
            particles.onEvent(happening);
            sounds.onEvent(happening, 2 * camera.toScreen(happening.at()).x() / screen.width() - 1, slow);
            if (happening.kind() == RoundEvent.Kind.BURST) {
                camera.shake(9);
            }
            if (happening.kind() == RoundEvent.Kind.BROKE && happening.actor().isTarget() && round.targetsLeft() == 0) {
                finaleEnds = clock + FINALE_SECONDS;
            }
        }
        events.clear();
        if (sling.readyAim() != null && !drawn) {
            sounds.play(Sound.STRETCH, 1);
        }
        drawn = sling.readyAim() != null;
    }

    void drawScenery(UiRectangle screen) {
        backdrop.drawBehind(round.level(), screen, clock);
        backdrop.drawGround(round.level(), screen);
    }

    void draw(UiRectangle screen, boolean teaching) {
        SkyColours sky = SkyColours.of(round.level().backdrop());
        backdrop.drawBehind(round.level(), screen, clock);
        slingView.drawTrail();
        actors.draw(clock, sky.light(), sky.landLight());
        slingView.draw(clock, sky.light());
        backdrop.drawGround(round.level(), screen);
        particles.draw(painter, camera);
        slingView.drawArc(clock);
        if (teaching && sling.pull().equals(Vec.ZERO) && sling.trail().isEmpty()) {
            slingView.drawLesson(clock);
        }
    }
}
