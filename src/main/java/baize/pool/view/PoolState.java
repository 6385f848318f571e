package baize.pool.view;

import baize.hall.view.HallState;
import baize.pool.match.Move;
import baize.pool.match.Referee;
import baize.pool.match.Setup;
import baize.pool.physics.Cue;
import baize.pool.practice.DrillStore;
import baize.pool.practice.Exercise;
import baize.pool.view.camera.CameraState;
import baize.pool.view.camera.ShotLoop;
import baize.pool.view.career.CareerState;
import baize.pool.view.controls.PoolKeys;
import baize.pool.view.hud.CardsState;
import baize.pool.view.hud.HudState;
import baize.pool.view.hud.Instructions;
import baize.pool.view.lessons.ExerciseState;
import baize.pool.view.menus.OnlineMenus;
import baize.pool.view.menus.PoolMenus;
import baize.pool.view.online.RoomState;
import baize.pool.view.session.PoolSession;
import baize.pool.view.stroke.BallInHand;
import baize.pool.view.stroke.GuideState;
import baize.pool.view.stroke.InputState;
import baize.pool.view.table.TableState;
import baize.pool.view.turn.Aim;
import baize.pool.view.turn.BackgroundPlanner;
import baize.pool.view.turn.Coach;
import baize.pool.view.turn.TurnState;
import baize.shell.ModeState;
import baize.shell.Place;
import baize.shell.ScreenshotView;
import baize.shell.Shell;
import baize.store.FileNames;
import baize.ui.Box;
import baize.ui.Dialog;
import baize.ui.PushButton;
import baize.ui.Text;
import com.jme3.app.Application;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A visit to the table: builds pool's states and wires them together. */
final class PoolState extends ModeState {
    private final Shell shell;
    private final PoolSession session;
    private final PoolMenus menus;
    private final BackgroundPlanner planner;
    private final TableState table;
    private final TurnState turn;
    private final BallInHand hand;
    private final Coach coach;
    private final CameraState camera;
    private final InputState input;

    private final HudState hud;
    private final CardsState cards;
    private final Showcase showcase;
    private final @Nullable RoomState room;
    private final Optional<ExerciseState> exercise;

    /** Whether the match on the table may yet give way to another: behind the first screen, or until a room answers. */
    private boolean provisional = true;

    PoolState(Shell shell, PoolSession session) {
        super(shell);
        this.shell = shell;
        this.session = session;
        CareerState career = addChild(new CareerState(shell, session));
        menus = new PoolMenus(shell, session, career);

        Referee referee = session.match().referee();
        planner = new BackgroundPlanner(referee);
        table = addChild(new TableState(shell, referee));
        turn = addChild(new TurnState(shell, session, table, planner, menus::prompt));
        hand = new BallInHand(turn, () -> session.exercise().map(Exercise::inHand));
        coach = new Coach(turn, planner);
        ShotLoop loop = addChild(new ShotLoop(table, turn::match));
        camera = new CameraState(
                shell, session.camera(), table, new LiveSubject(table, turn, hand, coach, loop, this::isStroking));
        input = addChild(new InputState(shell, turn, camera, hand));
        Instructions instructions = new Instructions(shell.controls(), session, turn, input, hand, coach);
        hud = addChild(new HudState(
                shell,
                session.titleOf(session.match()),
                table,
                turn,
                hand,
                coach,
                instructions,
                this::constantButtons,
                this::buttons));
        cards = addChild(new CardsState(shell, turn, loop, career));
        exercise = session.exercise()
                .map(begun ->
                        addChild(new ExerciseState(shell.screen(), turn, begun, menus.lessons(), session.records())));
        // After the HUD, whose panels it keeps the table clear of.
        addChild(camera);
        GuideState guide = addChild(new GuideState(shell, session, table, turn, camera, input, hand, coach));
        OnlineMenus online = new OnlineMenus(shell, session);
        room = session.room()
                .map(attended -> addChild(new RoomState(shell, attended, turn, table, online::leave, online::show)))
                .orElse(null);
        showcase = new Showcase(table, turn, camera, coach, List.of(hud, cards, guide));
    }

    @Override
    public boolean cancel() {
        return input.cancel() || hand.stop() || (turn.isAiming() && turn.aim().release()) || coach.dismiss();
    }

    @Override
    public void addMenuEntries(Dialog menu) {
        menus.addTo(menu, turn);
    }

    @Override
    public boolean fileDropped(Path file) {
        if (DrillStore.isDrillFile(file)) {
            menus.lessons().open(file);
            return true;
        }
        boolean match = FileNames.hasExtension(file, "json");
        if (match) {
            menus.watchFile(file);
        }
        return match;
    }

    @Override
    public void stage(ScreenshotView view) {
        showcase.stage(view);
    }

    @Override
    public boolean isSettled() {
        return camera.orbit().isSettled() && showcase.isSettled();
    }

    @Override
    public void demonstrate(float tpf) {
        showcase.demonstrate(tpf);
    }

    @Override
    public void update(float tpf) {
        if (provisional) {
            provisional =
                    session.room().map(joining -> joining.table().isEmpty()).orElseGet(shell.screen()::hasDialog);
            hud.setEnabled(!provisional);
            cards.setEnabled(!provisional);
        }
        coach.update();
        showcase.update(tpf);
    }

    @Override
    protected void initialize(Application app) {
        Doorways doorways = new Doorways(shell, getState(HallState.class), camera);
        keys().listen(doorways);
        input.ignoreClicksAt(doorways::isAt);
        keys().onPress(PoolKeys.HINT, this::hint);
        keys().onPress(PoolKeys.UNDO, this::undo);
        keys().onPress(PoolKeys.REPLAY, this::replayLastShot);
        keys().onPress(PoolKeys.EDITOR, () -> shell.go(Place.EDITOR));
        menus.greet();
    }

    @Override
    protected void cleanup(Application app) {
        planner.close();
    }

    private boolean isStroking() {
        return input.isStroking();
    }

    private void replayLastShot() {
        turn.finishShot();
        menus.replayLastShot();
    }

    private void hint() {
        exercise.ifPresentOrElse(ExerciseState::hint, coach::request);
    }

    private void undo() {
        exercise.ifPresentOrElse(ExerciseState::undo, turn::undo);
    }

    private Box constantButtons() {
        Box row = Box.row(button("Menu", shell::openMenu), button("View", camera::chooseNext))
                .gap(5);
        return room == null ? row : row.add(room.button());
    }

    private Box buttons() {
        Aim aim = turn.aim();
        Referee referee = turn.match().referee();
        boolean drill = exercise.isPresent();
        Setup setup = turn.match().setup();
        boolean alone = session.isPractice()
                || setup.first().computer() != setup.second().computer()
                || room != null;
        return Box.row()
                .gap(5)
                .addWhen(
                        () -> !turn.position().rackOver()
                                && turn.allowsHelp()
                                && exercise.map(ExerciseState::hasHint).orElse(true),
                        button("", this::hint)
                                .following(() -> coach.canBeFollowed() ? "Set the cue" : "Hint")
                                .selectedWhen(coach::canBeFollowed)
                                .enabledWhen(coach::isAvailable))
                .addWhen(
                        () -> aim.hasChoiceOfCue() && !turn.position().rackOver(),
                        button("", aim::takeNextCue)
                                .following(() -> Text.caption(aim.cue()) + " cue")
                                .selectedWhen(() -> aim.cue() == Cue.JUMP)
                                .enabledWhen(turn::isAiming))
                .addWhen(() -> turn.position().shots() > 0, button("Replay", this::replayLastShot))
                .addWhen(
                        () -> alone && !drill && turn.allowsHelp(),
                        button("Undo", turn::undo).enabledWhen(turn::canUndo))
                .addWhen(
                        () -> session.isPractice() && !drill,
                        button("Move balls", hand::toggleArranging).selectedWhen(hand::isArranging))
                .addWhen(session::isPractice, button("Lessons", menus.lessons()::showList))
                .addWhen(
                        () -> turn.isAiming() && aim.offer().isPresent(),
                        button("", aim::toggleOffer)
                                .following(() -> turn.position().pushOutAllowed() ? "Push out" : "Safety")
                                .selectedWhen(() -> aim.chosen().equals(aim.offer())))
                .addWhen(
                        () -> turn.isAiming()
                                && referee.spottable(turn.position()).isPresent(),
                        button("Spot", () -> turn.play(new Move.SpotBall())));
    }

    private static PushButton button(String caption, Runnable action) {
        return new PushButton(caption, action).low();
    }
}
