package baize.pool.view;

import baize.pool.match.Match;
import baize.pool.match.MatchStore;
import baize.pool.online.Invitation;
import baize.pool.physics.TableSpec;
import baize.pool.view.camera.ShotCamera;
import baize.pool.view.controls.PoolKeys;
import baize.pool.view.replay.ReplayState;
import baize.pool.view.review.ReviewState;
import baize.pool.view.session.Attendance;
import baize.pool.view.session.MatchSettings;
import baize.pool.view.session.PoolOptions;
import baize.pool.view.session.PoolSession;
import baize.pool.view.session.Seats;
import baize.pool.view.stroke.GuideLength;
import baize.pool.view.stroke.StrokeStyle;
import baize.pool.view.table.TableState;
import baize.shell.KeyBinding;
import baize.shell.Mode;
import baize.shell.ModeState;
import baize.shell.Place;
import baize.shell.Profile;
import baize.shell.Settings;
import baize.shell.SettingsPage;
import baize.shell.Shell;
import baize.ui.Dialog;
import baize.ui.Text;
import java.nio.file.Path;
import java.util.List;

/** Pool: the table as it stands, or a replay. */
public final class PoolMode implements Mode {

    private final Profile profile;
    private final PoolSession session;

    /** With no options the saved match is offered; with any, a new match starts. */
    public PoolMode(Profile profile, PoolOptions options) {
        this.profile = profile;
        session = new PoolSession(profile, options);
    }

    /** Starts by showing a saved match. */
    public static PoolMode replaying(Profile profile, Path file) {
        Match match = new MatchStore(profile.home(), profile.warn()).read(file);
        PoolMode mode = new PoolMode(profile, PoolOptions.NONE);
        mode.session.viewing().watch(match, 0);
        return mode;
    }

    /** Starts in a room, which is made if it is absent. */
    public static PoolMode joining(Profile profile, Invitation room) {
        PoolMode mode = new PoolMode(profile, PoolOptions.NONE);
        mode.session.attend(() -> Attendance.play(profile, room, MatchSettings.offer(profile.settings()), null));
        return mode;
    }

    /** The table that the next visit shows. */
    public TableSpec table() {
        return session.table();
    }

    /** The profiles, whose trophies the hall shows. */
    public Seats seats() {
        return session.seats();
    }

    @Override
    public Place place() {
        return Place.POOL;
    }

    @Override
    public ModeState open(Shell shell) {
        session.beginVisit();
        return session.viewing()
                .takeReplay()
                .<ModeState>map(replay -> new ReplayState(shell, session, replay))
                .or(() -> session.viewing().takeReview().map(match -> new ReviewState(shell, session, match)))
                .orElseGet(() -> new PoolState(shell, session));
    }

    @Override
    public void confirmQuit(Shell shell, Runnable quit) {
        if (!session.wouldLoseAMatch()) {
            quit.run();
            return;
        }
        new Dialog(shell.screen(), "Quit without saving?", 440)
                .paragraph(
                        "Your latest play cannot be written to "
                                + profile.home().root()
                                + ". Make room there and try again, or stay and use Save a copy, under Replays in the menu at the table.")
                .button("Quit anyway", quit)
                .button("Try again", () -> confirmQuit(shell, quit))
                .primary("Stay", () -> {})
                .show();
    }

    @Override
    public void gameEnded() {
        session.quit();
    }

    @Override
    public List<KeyBinding> keys() {
        return PoolKeys.ALL;
    }

    @Override
    public List<Gesture> gestures() {
        return PoolKeys.GESTURES;
    }

    @Override
    public void addSettings(SettingsForm form) {
        Settings settings = profile.settings();
        form.add(SettingsPage.CONTROLS, "Stroke", settings.choice(StrokeStyle.SETTING, StrokeStyle::caption));
        form.add(SettingsPage.POOL, "Guide", settings.choice(GuideLength.SETTING, Text::caption));
        form.add(SettingsPage.POOL, "Camera, your shots", settings.choice(ShotCamera.OWN, Text::caption));
        form.add(SettingsPage.POOL, "Camera, watching", settings.choice(ShotCamera.WATCHED, Text::caption));
        form.add(SettingsPage.POOL, "Flames at full power", settings.onOff(TableState.IGNITE));
    }
}
