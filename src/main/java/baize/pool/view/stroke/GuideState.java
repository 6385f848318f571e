package baize.pool.view.stroke;

import baize.hall.view.Meshes;
import baize.pool.match.Difficulty;
import baize.pool.physics.Ball;
import baize.pool.physics.Pocket;
import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.practice.Drill;
import baize.pool.rules.Declaration;
import baize.pool.rules.InHand;
import baize.pool.rules.Position;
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
import com.jme3.math.Vector3f;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Everything drawn for aiming: the cue at address, the guide, the call, the kitchen, a hint and a drill's target. */
public final class GuideState extends BaseAppState {
    private static final ColorRGBA CUE_PATH = Theme.rgb(0xFFFFFF, 0.85f);
    private static final ColorRGBA OBJECT_PATH = Theme.rgb(0xFFDF8E, 0.95f);
    private static final ColorRGBA ILLEGAL = Theme.rgb(0xFF6A55, 1);
    private static final ColorRGBA HINT = Theme.rgb(0x7FE3FF, 0.9f);
    private static final ColorRGBA MARKING = Theme.rgb(0xFFFFFF, 0.45f);
    private static final ColorRGBA AIRBORNE = Theme.rgb(0xFFB347, 1);
    private static final ColorRGBA TRACK = Theme.rgb(0x000000, 0.4f);
    private static final float LINE_UI_UNITS = 2.8f;
    /** Markings float this far over the cloth, in metres. */
    private static final double LIFT = 0.003;

    /** Seen from behind, a cue that is raised more than this stands in front of the shot, and so is made faint. */
    private static final double IN_THE_WAY = Math.toRadians(15);

    private static final double FAINT_CUE = 0.15;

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
        lines.begin(Math.max(2.4f, LINE_UI_UNITS * shell.screen().scale()));
        session.drill().ifPresent(this::markTarget);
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
        Settings settings = shell.profile().settings();
        keys.onPress(PoolKeys.GUIDE, () -> {
            GuideLength next = settings.get(GuideLength.SETTING).next();
            settings.set(GuideLength.SETTING, next);
            turn.announce("The guide is " + next.name().toLowerCase(Locale.ROOT) + ".", false);
        });
    }

    @Override
    protected void cleanup(Application app) {
        Meshes.dispose(lines.geometry().getMesh());
    }

    @Override
    protected void onEnable() {
        keys.enable();
        shell.scene().attachChild(lines.geometry());
    }

    @Override
    protected void onDisable() {
        keys.disable();
        lines.geometry().removeFromParent();
        table.cue().hide();
    }

    private void drawAiming() {
        Position position = turn.position();
        Aim aim = turn.aim();
        int cue = position.layout().cueBallId();
        if (position.inHand() == InHand.KITCHEN) {
            lines.line(
                    List.of(flat(new Point(0, spec.headString())), flat(new Point(spec.width(), spec.headString()))),
                    MARKING,
                    1);
        }
        if (hand.isAvailable() && (hand.isArranging() || !session.isPractice())) {
            lines.ring(flat(position.layout().at(hand.ball())), 2 * radius(), Theme.ACCENT);
        }
        coach.shot().ifPresent(hinted -> {
            drawPaths(GuidePaths.of(hinted, cue, Integer.MAX_VALUE, Double.POSITIVE_INFINITY), HINT, HINT, HINT);
            lines.ring(flat(hinted.ballAt(cue, 0).position()), 1.5f * radius(), HINT);
        });
        if (hand.isArranging() || hand.isDragging()) {
            table.cue().hide();
            return;
        }
        Strike strike = aim.preview().strike();
        boolean hidesShot = camera.preset() == CameraState.Preset.CUE && strike.elevation() > IN_THE_WAY;
        table.cue().address(position.layout(), strike, input.draw(), hidesShot ? FAINT_CUE : 1);
        Declaration declared = aim.declaration();
        markPocket(declared);
        Optional.ofNullable(declared.call())
                .ifPresent(call -> lines.ring(flat(position.layout().at(call.ball())), 1.6f * radius(), Theme.ACCENT));
        GuideLength length = shell.profile().settings().get(GuideLength.SETTING);
        if (length != GuideLength.OFF) {
            Difficulty difficulty = turn.match().setup().difficulty();
            int cushions = difficulty == Difficulty.EASY ? length.cushions() : 1;
            GuidePaths paths = GuidePaths.of(
                    aim.preview().shot(), cue, cushions, Math.min(length.metres(), difficulty.guideLength()));
            boolean rightBall = paths.objectBall() < 0
                    || declared.pushOut()
                    || turn.match().referee().targets(position).contains(paths.objectBall());
            boolean legal = rightBall
                    && !paths.ghost().isOffTable()
                    && !aim.preview().shot().isDoubleHit();
            drawPaths(paths, CUE_PATH, legal ? CUE_PATH : ILLEGAL, legal ? OBJECT_PATH : ILLEGAL);
        }
    }

    private void drawPaths(GuidePaths paths, ColorRGBA cueBall, ColorRGBA ghost, ColorRGBA objectBall) {
        List<GuidePaths.Leg> legs = paths.legs();
        for (GuidePaths.Leg leg : legs) {
            List<Ball> states = leg.states();
            if (leg.airborne()) {
                // From above or behind an arc looks straight, so it has its own colour, a track and a landing mark.
                lines.line(states.stream().map(state -> flat(state.position())).toList(), TRACK, 1);
                lines.line(raised(states), AIRBORNE, 1);
                leg.landing().ifPresent(landing -> lines.ring(flat(landing), 0.6f * radius(), AIRBORNE));
            } else {
                boolean trailsOff = paths.objectBall() < 0 && leg.equals(legs.get(legs.size() - 1));
                lines.line(raised(states), cueBall, trailsOff ? 0.4f : 1);
            }
        }
        lines.outline(raised(paths.ghost()), radius(), ghost);
        lines.line(raised(paths.cueAfter()), cueBall.clone().setAlpha(0.6f), 0.25f);
        lines.line(raised(paths.objectAfter()), objectBall, 0.45f);
    }

    private void markPocket(Declaration declared) {
        Optional.ofNullable(declared.call()).ifPresent(call -> markPocket(call.pocket()));
    }

    private void markPocket(Pocket pocket) {
        Vector3f centre = TableSpace.toWorld(spec, TableSpace.hole(spec, pocket), spec.railHeight() + 3 * LIFT);
        float radius = (float) spec.pocket(pocket).holeRadius();
        // A target, since one ring would pass for the pocket's brass rim.
        lines.ring(centre, 0.62f * radius, OBJECT_PATH);
        lines.ring(centre, 0.25f * radius, OBJECT_PATH);
    }

    private void markTarget(Drill drill) {
        markPocket(drill.pocket());
        drill.zone().ifPresent(zone -> lines.ring(flat(zone.centre()), (float) zone.radius(), HINT));
    }

    private List<Vector3f> raised(List<Ball> path) {
        return path.stream().map(this::raised).toList();
    }

    private Vector3f raised(Ball state) {
        return TableSpace.toWorld(spec, state.position(), spec.ballRadius() + state.height());
    }

    private Vector3f flat(Point point) {
        return TableSpace.toWorld(spec, point, LIFT);
    }

    private float radius() {
        return (float) spec.ballRadius();
    }
}
