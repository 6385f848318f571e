package baize.pool.view.stroke;

import baize.hall.view.Meshes;
import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.Shot;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.practice.Exercise;
import baize.pool.practice.Goal;
import baize.pool.rules.Declaration;
import baize.pool.rules.Layout;
import baize.pool.view.camera.CameraState;
import baize.pool.view.controls.PoolKeys;
import baize.pool.view.session.PoolSession;
import baize.pool.view.table.TableSpace;
import baize.pool.view.table.TableState;
import baize.pool.view.turn.Aim;
import baize.pool.view.turn.Coach;
import baize.pool.view.turn.Phase;
import baize.pool.view.turn.TurnState;
import baize.shell.InputSet;
import baize.shell.Settings;
import baize.shell.Shell;
import baize.ui.Theme;
import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import com.jme3.math.ColorRGBA;
import java.util.Locale;
import java.util.Optional;

/** Everything drawn for aiming: the cue at address, the guide, the call, ball in hand, a hint and a drill's target. */
public final class GuideState extends BaseAppState {
    private static final ColorRGBA CUE_PATH = Theme.rgb(0xFFFFFF, 0.85f);
    private static final ColorRGBA OBJECT_PATH = Theme.rgb(0xFFDF8E, 0.95f);
    private static final ColorRGBA ILLEGAL = Theme.rgb(0xFF6A55, 1);
    private static final ColorRGBA HINT = Theme.rgb(0x8CFFF4, 1);
    private static final ColorRGBA CALL = Theme.rgb(0xFFD873, 1);
    private static final ColorRGBA MARKING = Theme.rgb(0xFFFFFF, 0.4f);
    private static final ColorRGBA AIRBORNE = Theme.rgb(0xFFB347, 1);
    private static final ColorRGBA TRACK = Theme.rgb(0x000000, 0.4f);
    private static final float LINE_UI_UNITS = 2.4f;

    /** Seen from behind, a cue that is raised more than this stands in front of the shot, and so is made faint. */
    private static final double IN_THE_WAY = Math.toRadians(15);

    private static final double FAINT_CUE = 0.15;
    /** Down the cue, a tip that is drawn back by more than this share leaves the picture. */
    private static final double DRAW_IN_SIGHT = 0.5;

    private final Shell shell;
    private final InputSet keys;
    private final PoolSession session;
    private final TableState table;
    private final TurnState turn;
    private final CameraState camera;
    private final InputState input;
    private final BallInHand hand;
    private final Coach coach;
    private final TableSpec spec;
    private TableLines lines;
    private ClothMarks marks;
    private GhostBall ghost;

    public GuideState(
            Shell shell,
            PoolSession session,
            TableState table,
            TurnState turn,
            CameraState camera,
            InputState input,
            BallInHand hand,
            Coach coach) {
        this.shell = shell;
        keys = shell.controls().newSet();
        this.session = session;
        this.table = table;
        this.turn = turn;
        this.camera = camera;
        this.input = input;
        this.hand = hand;
        this.coach = coach;
        spec = turn.match().referee().table();
    }

    @Override
    public void update(float tpf) {
        lines.begin(Math.max(2.2f, LINE_UI_UNITS * shell.screen().scale()));
        ghost.hide();
        session.exercise().map(Exercise::goal).ifPresent(this::markGoal);
        if (turn.phase() instanceof Phase.Rolling rolling) {
            markPocket(rolling.move().declared());
        } else if (turn.isAiming()) {
            drawAiming();
        }
        lines.end();
    }

    @Override
    protected void initialize(Application app) {
        lines = new TableLines(app.getAssetManager(), app.getCamera());
        marks = new ClothMarks(lines, spec);
        ghost = new GhostBall(app.getAssetManager());
        Settings settings = shell.profile().settings();
        keys.onPress(PoolKeys.GUIDE, () -> {
            GuideLength next = settings.get(GuideLength.SETTING).next();
            settings.set(GuideLength.SETTING, next);
            turn.remark("The guide is " + next.name().toLowerCase(Locale.ROOT) + ".", false);
        });
    }

    @Override
    protected void cleanup(Application app) {
        Meshes.dispose(lines.geometry().getMesh());
        Meshes.dispose(ghost.geometry().getMesh());
    }

    @Override
    protected void onEnable() {
        keys.enable();
        shell.scene().attachChild(lines.geometry());
        shell.scene().attachChild(ghost.geometry());
    }

    @Override
    protected void onDisable() {
        keys.disable();
        lines.geometry().removeFromParent();
        ghost.geometry().removeFromParent();
        table.cue().hide();
    }

    private void drawAiming() {
        Layout layout = turn.position().layout();
        Aim aim = turn.aim();
        boolean moving = hand.isArranging() || hand.isDragging();
        if (hand.isAvailable()) {
            marks.area(HandArea.outline(spec, hand.area()), MARKING);
            if (moving || !session.isPractice() || session.exercise().isPresent()) {
                marks.movable(layout.at(hand.ball()), Theme.ACCENT_HOVER);
            }
        }
        // A new hint stands alone, and once the player moves the cue it keeps only its lines.
        boolean hintAlone = coach.isUntouched() || moving;
        coach.shot().ifPresent(hinted -> drawHint(hinted, hintAlone));
        if (moving) {
            table.cue().hide();
            return;
        }
        Strike strike = aim.preview().strike();
        boolean downTheCue = camera.preset() == CameraState.Preset.CUE;
        boolean hidesShot = downTheCue && strike.elevation() > IN_THE_WAY;
        table.cue().address(layout, strike, input.draw() * (downTheCue ? DRAW_IN_SIGHT : 1), hidesShot ? FAINT_CUE : 1);
        if (!hintAlone) {
            markPocket(aim.declaration());
            aim.named().ifPresent(ball -> marks.glow(layout.at(ball), CALL));
            drawGuide(aim);
        }
    }

    private void drawHint(Shot hinted, boolean withGhost) {
        Layout layout = turn.position().layout();
        int cue = layout.cueBallId();
        GuidePaths paths = GuidePaths.of(hinted, cue, GuideReach.WHOLE);
        drawPaths(paths, HINT, HINT);
        if (!turn.position().breakShot()) {
            hinted.events().stream()
                    .filter(event -> event.ball() != cue)
                    .forEach(event -> Optional.ofNullable(event.pocket()).ifPresent(pocket -> {
                        marks.path(hinted.statesAlongPath(event.ball(), 0, event.time()), HINT, 1);
                        marks.pocket(pocket, HINT);
                    }));
        }
        Point start = hinted.ballAt(cue, 0).position();
        if (!start.equals(layout.cueBall())) {
            marks.glow(start, HINT);
        }
        if (withGhost) {
            showGhost(paths, HINT);
        } else {
            marks.dot(paths.ghost().position(), HINT);
        }
    }

    private void drawGuide(Aim aim) {
        GuideLength length = shell.profile().settings().get(GuideLength.SETTING);
        if (length == GuideLength.OFF) {
            return;
        }
        GuidePaths paths = GuidePaths.of(
                aim.preview().shot(),
                turn.position().layout().cueBallId(),
                GuideReach.of(length, turn.match().setup().difficulty(), spec));
        boolean foul = aim.foul().isPresent();
        drawPaths(paths, CUE_PATH, foul ? ILLEGAL : OBJECT_PATH);
        showGhost(paths, foul ? ILLEGAL : ColorRGBA.White);
    }

    private void drawPaths(GuidePaths paths, ColorRGBA cueBall, ColorRGBA objectBall) {
        for (GuidePaths.Leg leg : paths.legs()) {
            if (leg.airborne()) {
                // From above or behind an arc looks straight, so it has its own colour, a track and a landing mark.
                marks.path(leg.states(), TRACK, 1);
                marks.arc(leg.states(), AIRBORNE);
                leg.landing().ifPresent(landing -> marks.dot(landing, AIRBORNE));
            } else {
                marks.path(leg.states(), cueBall, 1);
            }
        }
        Ball stop = paths.stop();
        // Without pockets it is the cue ball's way that matters, and with them the object ball's.
        boolean carom = spec.pockets().isEmpty();
        marks.path(paths.cueAfter(), ClothMarks.faded(cueBall, carom ? 1 : 0.7f), stop == null ? 0.2f : 0.7f);
        if (paths.cueLater().size() > 1) {
            marks.dot(paths.cueLater().get(0).position(), cueBall);
            marks.path(paths.cueLater(), ClothMarks.faded(cueBall, 0.3f), 0.7f);
        }
        marks.path(paths.objectAfter(), ClothMarks.faded(objectBall, carom ? 0.5f : 1), 0.5f);
        if (stop != null && stop.isInPlay()) {
            marks.restingPlace(stop.position(), cueBall);
        } else if (stop != null) {
            marks.path(paths.cueLater().size() > 1 ? paths.cueLater() : paths.cueAfter(), ILLEGAL, 1);
        }
    }

    /** A ball that only rolls to a stop has its mark instead. */
    private void showGhost(GuidePaths paths, ColorRGBA colour) {
        Ball at = paths.ghost();
        if (paths.objectBall() >= 0 || paths.stop() == null || !at.isInPlay()) {
            double radius = spec.ball(at.id()).radius();
            ghost.show(
                    TableSpace.toWorld(spec, at.position(), radius + at.height()),
                    (float) radius,
                    at.isInPlay() ? colour : ILLEGAL);
        }
    }

    private void markPocket(Declaration declared) {
        Optional.ofNullable(declared.call()).ifPresent(call -> marks.pocket(call.pocket(), CALL));
    }

    private void markGoal(Goal goal) {
        Optional.ofNullable(goal.pocket()).ifPresent(pocket -> marks.pocket(pocket, CALL));
        goal.zones().forEach(zone -> marks.zone(zone.centre(), zone.radius(), zone.ball() == Ball.CUE ? HINT : CALL));
    }
}
