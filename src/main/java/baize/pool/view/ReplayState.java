package baize.pool.view;

import baize.pool.rules.Match;
import baize.pool.rules.PlayedShot;
import baize.pool.rules.Position;
import baize.pool.rules.Setup;
import baize.shell.Controls;
import baize.shell.ModeState;
import baize.shell.Place;
import baize.shell.Shell;
import baize.ui.Anchor;
import baize.ui.Box;
import baize.ui.Choices;
import baize.ui.Dialog;
import baize.ui.PushButton;
import baize.ui.Text;
import baize.ui.Theme;
import baize.ui.ValueSlider;
import com.jme3.app.Application;
import com.jme3.math.Vector2f;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Watching a match: a timeline, pause, slow motion and the free camera. It changes nothing. */
final class ReplayState extends ModeState {
    private static final List<Double> SPEEDS = List.of(0.1, 0.25, 0.5, 1.0, 2.0, 4.0);
    private static final float BAR_WIDTH = 700;

    private final Shell shell;
    private final PoolSession session;
    private final Reel reel;
    private TableState table;
    private CameraState camera;
    private Box bar;
    private @Nullable PlayedShot shown;
    private boolean atRest;
    private boolean playing = true;
    private boolean scrubbing;
    private double speed = 1;

    ReplayState(Shell shell, PoolSession session, Reel reel) {
        this.shell = shell;
        this.session = session;
        this.reel = reel;
    }

    @Override
    public void addMenuEntries(Dialog menu) {
        menu.add(menu.closing("Back to the table", this::leave));
    }

    @Override
    public boolean isSettled() {
        return camera.orbit().isSettled();
    }

    @Override
    public void demonstrate(float tpf) {
        if (!playing) {
            togglePause();
        }
    }

    Reel reel() {
        return reel;
    }

    @Override
    protected void advance(float tpf) {
        boolean running = playing && !scrubbing && !shell.screen().hasDialog();
        if (running) {
            reel.seek(reel.time() + speed * Math.min(tpf, 0.25));
            playing = reel.time() < reel.length();
        } else {
            table.hush();
        }
        if (reel.shots() > 0) {
            showMoment(running);
        }
    }

    @Override
    protected void initialize(Application app) {
        Match match = reel.match();
        table = addChild(new TableState(shell, match.referee().simulator()));
        table.rest(match.position().layout());
        bar = bar();
        camera = addChild(new CameraState(
                shell,
                session.camera(),
                match.referee().table(),
                () -> new Vector2f(bar.getSize().y + Theme.MARGIN + Theme.GAP, Scoreboard.HEIGHT),
                this::sight));
        shell.screen().dock(Scoreboard.of(match, this::position, shell.profile().settings(), ball -> {}), Anchor.TOP);
        shell.screen().dock(bar, Anchor.BOTTOM);
        Controls controls = shell.controls();
        controls.onPress(PoolKeys.FAST, this::togglePause);
        controls.onPress(PoolKeys.AIM_LEFT, this::previousShot);
        controls.onPress(PoolKeys.AIM_RIGHT, this::nextShot);
        controls.onPress(
                PoolKeys.HARDER, () -> speed = SPEEDS.get(Math.min(SPEEDS.size() - 1, SPEEDS.indexOf(speed) + 1)));
        controls.onPress(PoolKeys.SOFTER, () -> speed = SPEEDS.get(Math.max(0, SPEEDS.indexOf(speed) - 1)));
        controls.onPress(PoolKeys.REPLAY, this::leave);
    }

    @Override
    protected void cleanup(Application app) {}

    private void showMoment(boolean withSound) {
        int index = reel.index();
        double time = reel.shotTime();
        PlayedShot shot =
                shown != null && shown.step() == reel.match().shotSteps().get(index) ? shown : reel.shot(index);
        boolean over = time > shot.shot().duration() + BilliardPhysicsControl.DROP_SECONDS;
        if (over) {
            // The saved layout has the last word, whatever the physics has become since.
            table.rest(shot.after().layout());
        } else if (atRest || !shot.equals(shown)) {
            table.show(shot, time);
        } else if (withSound) {
            table.playTo(time);
        } else {
            table.seek(time);
        }
        shown = shot;
        atRest = over;
    }

    private Box bar() {
        ValueSlider match = new ValueSlider(
                0, Math.max(1, reel.length()), 0.01, reel::time, seconds -> scrub(() -> reel.seek(seconds)));
        ValueSlider shot = new ValueSlider(
                0, 1, 0.001, reel::shotProgress, progress -> scrub(() -> reel.seekWithinShot(progress)));
        return Box.column(
                        Text.strong("").following(this::caption).cut(BAR_WIDTH),
                        Box.row()
                                .addGrowing(Box.field("Match", 46, match.onFinish(() -> scrubbing = false)))
                                .addGrowing(Box.field("Shot", 36, shot.onFinish(() -> scrubbing = false))),
                        Box.row(
                                        new PushButton("Previous", this::previousShot),
                                        Box.column(new PushButton("", this::togglePause)
                                                        .following(() -> playing ? "Pause" : "Play"))
                                                .width(66),
                                        new PushButton("Next", this::nextShot))
                                .gap(5)
                                .addSpring()
                                .add(Choices.of(
                                        SPEEDS,
                                        each -> BigDecimal.valueOf(each)
                                                        .stripTrailingZeros()
                                                        .toPlainString() + "×",
                                        () -> speed,
                                        chosen -> speed = chosen))
                                .addSpring()
                                .add(new PushButton("To the table", this::leave)))
                .gap(4)
                .width(BAR_WIDTH)
                .panel(Theme.PANEL, Theme.MARGIN, 10);
    }

    private String caption() {
        if (shown == null) {
            return "No shot was played in this match.";
        }
        Setup setup = reel.match().setup();
        String declared = Commentary.declaration(shown.declared());
        String stroke = Commentary.name(setup, shown.shooter())
                + (declared.isEmpty() ? " shoots" : " plays " + declared) + ": "
                + Commentary.stroke(
                        shown.struck(), reel.match().referee().simulator().model()) + ".";
        return "Shot " + (reel.index() + 1) + " of " + reel.shots() + "  ·  "
                + (atRest ? Commentary.verdict(setup, shown) : stroke);
    }

    private Position position() {
        if (shown == null) {
            return reel.match().position();
        }
        return atRest ? shown.after() : shown.before();
    }

    private Optional<CameraState.Sight> sight() {
        return Optional.ofNullable(shown)
                .filter(shot -> reel.shotTime() < 0)
                .map(shot -> new CameraState.Sight(
                        shot.before().layout().cueBall(), shot.struck().heading()));
    }

    private void scrub(Runnable seek) {
        scrubbing = true;
        seek.run();
    }

    private void togglePause() {
        if (reel.time() >= reel.length()) {
            reel.seekToShot(reel.index());
        }
        playing = !playing;
    }

    /** Back to the start of this shot, or from there to the one before. */
    private void previousShot() {
        reel.seekToShot(reel.shotTime() > 0 ? reel.index() : reel.index() - 1);
    }

    private void nextShot() {
        reel.seekToShot(reel.index() + 1);
    }

    private void leave() {
        shell.go(Place.POOL);
    }
}
