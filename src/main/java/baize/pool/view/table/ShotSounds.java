package baize.pool.view.table;

import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.Shot;
import baize.pool.physics.ShotEvent;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.shell.Settings;
import baize.sound.SoundPlayer;
import baize.sound.TableSounds;
import com.jme3.app.Application;
import com.jme3.math.Vector3f;
import java.util.List;

/** Plays a shot's events as they come into view, each where it happens. */
final class ShotSounds {
    private final SoundPlayer player;
    private final TableSounds sounds;
    private final TableSpec table;

    ShotSounds(Application app, Settings settings, TableSpec table) {
        this.table = table;
        player = new SoundPlayer(app, () -> settings.get(Settings.VOLUME));
        sounds = new TableSounds(player);
    }

    /** Sounds what happens from {@code from} up to, but not including, {@code to}. */
    void play(Shot shot, Strike strike, double from, double to) {
        if (from <= 0 && to > 0) {
            sounds.tip(world(shot.ballAt(strike.ball(), 0).position()), strike.speed());
        }
        for (ShotEvent event : shot.events()) {
            if (event.time() >= from && event.time() < to) {
                play(event);
            }
        }
        for (Ball ball : shot.balls()) {
            shot.fall(ball.id()).stream()
                    .flatMap(fall -> fall.bounces().stream())
                    .filter(bounce -> bounce.time() >= from && bounce.time() < to)
                    .forEach(bounce -> sounds.floor(world(bounce.position()).setY(0), bounce.speed()));
        }
        Vector3f centre = new Vector3f();
        double speeds = 0;
        for (Ball ball : to > 0 ? shot.ballsAt(to) : List.<Ball>of()) {
            double rolling = ball.isInPlay() && ball.height() == 0 ? ball.speed() : 0;
            centre.addLocal(world(ball.position()).multLocal((float) rolling));
            speeds += rolling;
        }
        sounds.rolling(speeds > 0 ? centre.divideLocal((float) speeds) : centre, speeds);
    }

    void hush() {
        sounds.rolling(Vector3f.ZERO, 0);
    }

    void close() {
        player.close();
    }

    private void play(ShotEvent event) {
        Vector3f place = world(event.position());
        switch (event.kind()) {
            case BALL -> sounds.ball(place, event.speed());
            case CUSHION -> sounds.cushion(place, event.speed());
            case POCKET -> sounds.pocket(place, event.speed());
            case SLATE -> sounds.landing(place, event.speed());
            case OFF_TABLE -> {}
        }
    }

    private Vector3f world(Point point) {
        return TableSpace.ballCentre(table, point);
    }
}
