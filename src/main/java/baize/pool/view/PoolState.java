package baize.pool.view;

import baize.pool.practice.Drill;
import baize.pool.rules.Declaration;
import baize.pool.rules.Move;
import baize.pool.rules.Referee;
import baize.shell.Controls;
import baize.shell.ModeState;
import baize.shell.Place;
import baize.shell.Shell;
import baize.shell.View;
import baize.ui.Box;
import baize.ui.Dialog;
import baize.ui.PushButton;
import com.jme3.app.Application;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A visit to the table: builds pool's states and wires them together. */
final class PoolState extends ModeState {
    private final Shell shell;
    private final PoolSession session;
    private final PoolMenus menus;
    private Thinker thinker;
    private TableState table;
    private TurnState turn;
    private BallInHand hand;
    private Coach coach;
    private CameraState camera;
    private InputState input;
    private GuideState guide;
    private HudState hud;
    private Showcase showcase;

    PoolState(Shell shell, PoolSession session) {
        this.shell = shell;
        this.session = session;
        menus = new PoolMenus(shell, session);
    }

    @Override
    public boolean cancel() {
        return input.cancelDraw()
                || hand.stop()
                || (turn.isAiming() && turn.aim().release())
                || coach.dismiss();
    }

    @Override
    public void addMenuEntries(Dialog menu) {
        menus.addTo(menu, turn);
    }

    @Override
    public boolean fileDropped(Path file) {
        boolean match = file.toString().toLowerCase(Locale.ROOT).endsWith(".json");
        if (match) {
            menus.watchFile(file);
        }
        return match;
    }

    @Override
    public void stage(View view) {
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

    TurnState turn() {
        return turn;
    }

    CameraState camera() {
        return camera;
    }

    @Override
    protected void advance(float tpf) {
        coach.update();
        showcase.update(tpf);
    }

    @Override
    protected void initialize(Application app) {
        Referee referee = session.match().referee();
        thinker = new Thinker(referee);
        table = new TableState(shell, referee.simulator());
        turn = new TurnState(shell, session, table, thinker, menus::prompt);
        hand = new BallInHand(turn, () -> session.drill().isPresent());
        coach = new Coach(turn, thinker);
        camera = new CameraState(shell, session.camera(), referee.table(), () -> hud.heights(), this::sight);
        input = new InputState(shell, turn, camera, hand);
        guide = new GuideState(shell, session, table, turn, input, hand, coach);
        hud = new HudState(
                shell, turn, hand, coach, new Prompter(shell.controls(), session, turn, input, hand), buttons());
        List.of(table, turn, input, hud, camera, guide).forEach(this::addChild);
        showcase = new Showcase(table, turn, camera, coach, List.of(hud, guide));

        Controls controls = shell.controls();
        controls.listen(new Doorways(shell, table.hall(), camera));
        controls.onPress(PoolKeys.HINT, this::hint);
        controls.onPress(PoolKeys.UNDO, turn::undo);
        controls.onPress(PoolKeys.REPLAY, menus::replayLastShot);
        controls.onPress(PoolKeys.EDITOR, () -> shell.go(Place.EDITOR));
        menus.greet();
    }

    @Override
    protected void cleanup(Application app) {
        thinker.close();
    }

    private void hint() {
        session.drill().ifPresentOrElse(this::demonstrate, coach::request);
    }

    private void demonstrate(Drill drill) {
        if (turn.isAiming()) {
            turn.aim().adopt(new Move.Shoot(drill.demonstration(), Declaration.NONE));
            turn.announce(
                    "The cue is set for one way to do it: "
                            + Commentary.stroke(drill.demonstration(), Drill.SIMULATOR.model()) + ".",
                    false);
        }
    }

    /** The cue view stands back while a ball is moved, since following the ball would run away with the pointer. */
    private Optional<CameraState.Sight> sight() {
        return turn.isAiming() && !hand.isDragging() && !hand.isArranging()
                ? Optional.of(new CameraState.Sight(
                        turn.position().layout().cueBall(), turn.aim().heading()))
                : Optional.empty();
    }

    private Box buttons() {
        Aim aim = turn.aim();
        Referee referee = turn.match().referee();
        boolean drill = session.drill().isPresent();
        boolean alone = session.isPractice() || turn.match().setup().second().computer();
        return Box.row(new PushButton("Menu", shell::openMenu), new PushButton("View", camera::chooseNext))
                .gap(5)
                .add(new PushButton("", this::hint)
                        .following(() -> coach.canBeFollowed() ? "Set the cue" : "Hint")
                        .selectedWhen(coach::canBeFollowed)
                        .enabledWhen(coach::isAvailable))
                .addWhen(() -> turn.position().shots() > 0, new PushButton("Replay", menus::replayLastShot))
                .addWhen(() -> alone && !drill, new PushButton("Undo", turn::undo).enabledWhen(turn::canUndo))
                .addWhen(
                        () -> session.isPractice() && !drill,
                        new PushButton("Move balls", hand::toggleArranging).selectedWhen(hand::isArranging))
                .addWhen(session::isPractice, new PushButton("Drills", menus::showDrills))
                .addWhen(
                        () -> turn.isAiming() && referee.needsCall(turn.position()),
                        new PushButton("Call", () -> CallDialog.show(shell.screen(), turn, camera)))
                .addWhen(
                        () -> turn.isAiming() && aim.offer().isPresent(),
                        new PushButton("", aim::toggleOffer)
                                .following(() -> turn.position().pushOutAllowed() ? "Push out" : "Safety")
                                .selectedWhen(() -> aim.chosen().equals(aim.offer())))
                .addWhen(
                        () -> turn.isAiming()
                                && referee.spottable(turn.position()).isPresent(),
                        new PushButton("Spot", () -> turn.play(new Move.SpotBall())));
    }
}
