package baize.pool.view.review;

import baize.pool.match.Match;
import baize.pool.physics.Strike;
import baize.pool.practice.Drill;
import baize.pool.review.Review;
import baize.pool.review.Reviewer;
import baize.pool.rules.Position;
import baize.pool.view.camera.CameraState;
import baize.pool.view.camera.Subject;
import baize.pool.view.controls.PoolKeys;
import baize.pool.view.hud.Scoreboard;
import baize.pool.view.lessons.LessonMenus;
import baize.pool.view.session.MatchSettings;
import baize.pool.view.session.PoolSession;
import baize.pool.view.session.TableChange;
import baize.pool.view.table.CueStick;
import baize.pool.view.table.TableState;
import baize.shell.ModeState;
import baize.shell.Place;
import baize.shell.Shell;
import baize.ui.Anchor;
import baize.ui.Box;
import baize.ui.Dialog;
import baize.ui.Fitted;
import baize.ui.ProgressBar;
import baize.ui.PushButton;
import baize.ui.Screen;
import baize.ui.Text;
import baize.ui.Theme;
import com.jme3.app.Application;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A visit to the review of a match. The match is never changed: to play on from a shot is to start another. */
public final class ReviewState extends ModeState implements ReviewPanels.Actions {
    // In UI units: the card with its margins, and the room that the scoreboard takes above it.
    private static final float CARD_ROOM = ReviewPanels.CARD_WIDTH + 3 * Theme.MARGIN;
    private static final float SCOREBOARD_ROOM = 48;
    private static final float WAITING_WIDTH = 360;

    /** How long the balls stand after a shot that was watched, in seconds. */
    private static final float PAUSE = 1;

    private final Shell shell;
    private final PoolSession session;
    private final Match match;
    private final BackgroundReview work;
    private final TableState table;
    private final CameraState camera;

    private @Nullable Box waiting;
    private @Nullable Selection selection;

    /** The index of the shot that the table is set for. */
    private int shown = -1;

    /** The shot that is rolling, if any. */
    private PathsState.@Nullable Trace watched;

    private float secondsAtRest;

    public ReviewState(Shell shell, PoolSession session, Match match) {
        super(shell);
        this.shell = shell;
        this.session = session;
        this.match = match;
        work = new BackgroundReview(progress -> Reviewer.review(match, progress));
        table = addChild(new TableState(shell, match.referee()));
        camera = addChild(
                new CameraState(shell, new CameraState.Memory(), table, () -> new Subject.Surveying(List.of())));
        addChild(new PathsState(shell, table.spec(), this::traces));
    }

    @Override
    public void addMenuEntries(Dialog menu) {
        menu.add(menu.closing("Back to the table", this::leave));
        if (selection != null) {
            ReviewPanels.lesson(selection.review())
                    .ifPresent(
                            lesson -> menu.add(menu.closing("Lesson: " + lesson.title(), () -> startLesson(lesson))));
        }
    }

    @Override
    public boolean cancel() {
        if (waiting != null) {
            leave();
        }
        return waiting != null;
    }

    @Override
    public boolean isSettled() {
        return waiting == null && camera.orbit().isSettled();
    }

    @Override
    public void demonstrate(float tpf) {
        if (watched == null) {
            watchPlayed();
        }
    }

    @Override
    public void update(float tpf) {
        if (waiting != null) {
            collectResult();
        }
        secondsAtRest = watched != null && table.isShotOver() ? secondsAtRest + tpf : 0;
        if (selection != null && (shown != selection.index() || secondsAtRest > PAUSE)) {
            shown = selection.index();
            watched = null;
            table.fillPockets(match, selection.shot().step());
            table.rest(selection.played().before().layout());
        }
    }

    @Override
    public void watchPlayed() {
        withSelection(now -> watch(playedTrace(now), now.played().struck()));
    }

    @Override
    public void watchCoach() {
        withSelection(now -> watch(coachsTrace(now), now.shot().coach().strike()));
    }

    @Override
    public void playFromHere() {
        if (selection != null && selection.canPlayFromHere()) {
            Match branch = selection
                    .review()
                    .playedFrom(
                            selection.shot(),
                            MatchSettings.person(shell.profile().settings(), MatchSettings.FIRST_NAME));
            int number = selection.index() + 1;
            TableChange.make(shell, session, () -> {
                session.branch(match, branch);
                shell.screen()
                        .toast("Playing on from shot " + number
                                + " counts as an undo. The match that you reviewed is kept.");
            });
        }
    }

    @Override
    public void startLesson(Drill lesson) {
        new LessonMenus(shell, session).start(lesson);
    }

    @Override
    public void leave() {
        shell.go(Place.POOL);
    }

    @Override
    protected void initialize(Application app) {
        table.fillPockets(match, match.steps().size());
        table.rest(match.position().layout());
        camera.choose(CameraState.Preset.OVERHEAD);
        new Scoreboard(shell, match, session.titleOf(match), this::position, () -> "", ball -> {}).show();
        waiting = Box.row(
                        Box.column(
                                Text.strong("The coach is going through the match"),
                                new ProgressBar(WAITING_WIDTH, work::progress)),
                        new PushButton("Cancel", this::leave))
                .gap(Theme.MARGIN)
                .centred()
                .panel();
        shell.screen().dock(waiting, Anchor.BOTTOM);
        keys().onPress(PoolKeys.AIM_LEFT, () -> withSelection(now -> now.select(now.index() - 1)));
        keys().onPress(PoolKeys.AIM_RIGHT, () -> withSelection(now -> now.select(now.index() + 1)));
        keys().onPress(PoolKeys.HARDER, () -> withSelection(now -> now.stepThroughCostliest(-1)));
        keys().onPress(PoolKeys.SOFTER, () -> withSelection(now -> now.stepThroughCostliest(1)));
        keys().onPress(PoolKeys.FAST, this::watchPlayed);
        keys().onPress(PoolKeys.HINT, this::watchCoach);
        keys().onPress(PoolKeys.STRIKE, this::playFromHere);
        work.start();
    }

    @Override
    protected void cleanup(Application app) {
        work.cancel();
    }

    private void collectResult() {
        try {
            work.result().ifPresent(this::present);
        } catch (ExecutionException e) {
            leave();
            shell.screen().warn("The coach could not review that match: " + e.getCause());
        }
    }

    private void present(Review review) {
        Screen screen = shell.screen();
        screen.undock(Objects.requireNonNull(waiting));
        waiting = null;
        if (review.shots().isEmpty()) {
            leave();
            screen.toast("No shot was played in that match.");
            return;
        }
        selection = new Selection(review);
        ReviewPanels panels = new ReviewPanels(selection, this);
        screen.dock(
                new Fitted(panels.card(), () -> CARD_ROOM, () -> screen.height() - SCOREBOARD_ROOM - 2 * Theme.MARGIN),
                Anchor.RIGHT,
                0,
                -SCOREBOARD_ROOM / 2);
        screen.dock(
                new Fitted(panels.graph(), () -> screen.width() - CARD_ROOM - 2 * Theme.MARGIN, screen::height),
                Anchor.BOTTOM,
                -CARD_ROOM / 2,
                0);
    }

    private void watch(PathsState.Trace trace, Strike strike) {
        watched = trace;
        secondsAtRest = 0;
        table.strike(trace.start(), strike, -CueStick.WHOLE_STROKE_SECONDS);
        table.setRate(1);
    }

    private void withSelection(Consumer<Selection> action) {
        if (selection != null) {
            action.accept(selection);
        }
    }

    private Position position() {
        return selection == null ? match.position() : selection.played().before();
    }

    private List<PathsState.Trace> traces() {
        if (selection == null) {
            return List.of();
        }
        return watched == null ? List.of(coachsTrace(selection), playedTrace(selection)) : List.of(watched);
    }

    private static PathsState.Trace playedTrace(Selection now) {
        return new PathsState.Trace(now.played().before().layout(), now.played().shot(), PathsState.PLAYED);
    }

    private static PathsState.Trace coachsTrace(Selection now) {
        return new PathsState.Trace(now.shot().coach().from().layout(), now.coachs(), PathsState.COACH);
    }
}
