package baize.pool.view.replay;

import baize.pool.match.Match;
import baize.pool.match.PlayedShot;
import baize.pool.match.Referee;
import baize.pool.match.Setup;
import baize.pool.review.Reviewer;
import baize.pool.rules.Position;
import baize.pool.view.camera.CameraState;
import baize.pool.view.camera.Subject;
import baize.pool.view.controls.PoolKeys;
import baize.pool.view.hud.Scoreboard;
import baize.pool.view.session.PoolSession;
import baize.pool.view.session.Viewing;
import baize.pool.view.table.BilliardPhysicsControl;
import baize.pool.view.table.TableState;
import baize.pool.view.turn.Commentary;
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
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Watching a match: a timeline, pause, slow motion and a choice of camera. It changes nothing. */
public final class ReplayState extends ModeState {
    private static final List<Double> SPEEDS = List.of(0.1, 0.25, 0.5, 1.0, 2.0, 4.0);
    private static final float BAR_WIDTH = 700;

    private final Shell shell;
    private final PoolSession session;
    private final ReplayTimeline timeline;
    private final TableState table;
    private final CameraState camera;

    private @Nullable PlayedShot shown;
    private boolean atRest;
    private boolean playing = true;
    private boolean scrubbing;
    private double speed = 1;

    public ReplayState(Shell shell, PoolSession session, Viewing.Replay replay) {
        super(shell);
        this.shell = shell;
        this.session = session;
        timeline = new ReplayTimeline(replay.match());
        timeline.seekToShot(replay.firstShot());
        Referee referee = replay.match().referee();
        table = addChild(new TableState(shell, referee));
        camera = addChild(new CameraState(shell, session.camera(), table, this::subject));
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

    @Override
    public void update(float tpf) {
        boolean running = playing && !scrubbing && !shell.screen().hasDialog();
        if (running) {
            timeline.seek(timeline.time() + speed * table.pace() * Math.min(tpf, 0.25));
            playing = timeline.time() < timeline.length();
        } else {
            table.hush();
        }
        showMoment(running);
    }

    @Override
    protected void initialize(Application app) {
        Match match = timeline.match();
        table.rest(match.position().layout());
        showMoment(false);

        new Scoreboard(shell, match, session.titleOf(match), this::position, this::count, ball -> {}).show();
        shell.screen().dock(bar(), Anchor.BOTTOM);
        keys().onPress(PoolKeys.FAST, this::togglePause);
        keys().onPress(PoolKeys.AIM_LEFT, this::previousShot);
        keys().onPress(PoolKeys.AIM_RIGHT, this::nextShot);
        keys().onPress(
                        PoolKeys.HARDER,
                        () -> speed = SPEEDS.get(Math.min(SPEEDS.size() - 1, SPEEDS.indexOf(speed) + 1)));
        keys().onPress(PoolKeys.SOFTER, () -> speed = SPEEDS.get(Math.max(0, SPEEDS.indexOf(speed) - 1)));
        keys().onPress(PoolKeys.REPLAY, this::leave);
    }

    @Override
    protected void cleanup(Application app) {}

    private void showMoment(boolean withSound) {
        if (timeline.shots() == 0) {
            return;
        }
        int index = timeline.index();
        double time = timeline.shotTime();
        PlayedShot shot =
                shown != null && shown.step() == timeline.match().shotSteps().get(index) ? shown : timeline.shot(index);
        if (!shot.equals(shown)) {
            table.fillPockets(timeline.match(), shot.step() + 1);
        }
        boolean over = time > BilliardPhysicsControl.secondsToShow(shot.shot());
        if (over) {
            // The saved layout has the last word, whatever the physics has become since.
            table.rest(shot.after().layout());
        } else if (atRest || !shot.equals(shown)) {
            table.strike(shot.before().layout(), shot.struck(), time);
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
                0,
                Math.max(1, timeline.length()),
                0.01,
                timeline::time,
                seconds -> scrub(() -> timeline.seek(seconds)));
        ValueSlider shot = new ValueSlider(
                0, 1, 0.001, timeline::shotProgress, progress -> scrub(() -> timeline.seekWithinShot(progress)));
        return Box.column(
                        Text.strong("").following(this::caption).cut(BAR_WIDTH),
                        Box.row()
                                .addGrowing(Box.field("Match", 46, match.onFinish(() -> scrubbing = false)))
                                .addGrowing(Box.field("Shot", 36, shot.onFinish(() -> scrubbing = false)))
                                .addWhen(
                                        () -> Reviewer.canReview(timeline.match()),
                                        new PushButton("Review", this::review).compact()),
                        Box.row(
                                        new PushButton("Previous", this::previousShot),
                                        Box.column(new PushButton("", this::togglePause)
                                                        .following(() -> playing ? "Pause" : "Play"))
                                                .width(66),
                                        new PushButton("Next", this::nextShot))
                                .gap(5)
                                .addSpring()
                                .add(Choices.of(
                                        SPEEDS, ReplayState::speedCaption, () -> speed, chosen -> speed = chosen))
                                .addSpring()
                                .add(Box.column(new PushButton("", camera::chooseNextShotCamera)
                                                .following(() -> camera.shotCamera()
                                                        .map(Text::caption)
                                                        .orElse("By hand")))
                                        .width(82))
                                .add(new PushButton("To the table", this::leave)))
                .gap(2)
                .width(BAR_WIDTH)
                .panel(Theme.PANEL, Theme.MARGIN, 6);
    }

    private static String speedCaption(double factor) {
        return BigDecimal.valueOf(factor).stripTrailingZeros().toPlainString() + "×";
    }

    private String caption() {
        if (shown == null) {
            return "No shot was played in this match.";
        }
        Setup setup = timeline.match().setup();
        String declared = Commentary.declaration(setup.game(), shown.declared());
        String stroke = Commentary.name(setup, shown.shooter())
                + (declared.isEmpty() ? " shoots" : " plays " + declared) + ": "
                + Commentary.stroke(
                        shown.struck(), timeline.match().referee().simulator().model()) + ".";
        return "Shot " + (timeline.index() + 1) + " of " + timeline.shots() + "  ·  "
                + (atRest ? Commentary.verdict(timeline.match(), shown) : stroke);
    }

    private String count() {
        return shown == null || atRest
                ? ""
                : timeline.match().referee().runningCount(shown.before(), shown.shot(), timeline.shotTime());
    }

    private Position position() {
        if (shown == null) {
            return timeline.match().position();
        }
        return atRest ? shown.after() : shown.before();
    }

    private Subject subject() {
        return shown == null
                ? new Subject.Waiting(Subject.Part.REPLAY)
                : new Subject.Shooting(Subject.Part.REPLAY, shown, timeline.shotTime(), scrubbing || speed > 1);
    }

    private void scrub(Runnable seek) {
        scrubbing = true;
        seek.run();
    }

    private void togglePause() {
        if (timeline.time() >= timeline.length()) {
            timeline.seekToShot(timeline.index());
        }
        playing = !playing;
    }

    /** Back to the start of this shot, or from there to the one before. */
    private void previousShot() {
        timeline.seekToShot(timeline.shotTime() > 0 ? timeline.index() : timeline.index() - 1);
    }

    private void nextShot() {
        timeline.seekToShot(timeline.index() + 1);
    }

    private void review() {
        session.viewing().review(timeline.match());
        leave();
    }

    private void leave() {
        shell.go(Place.POOL);
    }
}
