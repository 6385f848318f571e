package baize.pool.view.table;

import static java.util.Objects.requireNonNull;

import baize.hall.TablePart;
import baize.hall.Thing;
import baize.hall.view.HallState;
import baize.hall.view.Hit;
import baize.hall.view.Materials;
import baize.hall.view.TableProps;
import baize.hall.view.Vectors;
import baize.mesh.Vec3;
import baize.pool.physics.Cue;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import baize.pool.table.BallSetLook;
import baize.pool.table.BallStyle;
import baize.pool.table.ClothColour;
import baize.pool.table.CueCatalogue;
import baize.pool.table.CueStyle;
import baize.pool.table.PoolTable;
import baize.pool.table.TableFrame;
import baize.pool.view.table.BallsNode.ShownBall;
import baize.shell.Settings;
import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import com.jme3.asset.AssetManager;
import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.Spatial.CullHint;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Puts a pool table in the hall, with its balls and its cue for the game to pose. Their flames and shadows are controls
 * on later nodes, and so follow, in the same frame, whatever a state or a control on {@link #ballsNode()} has done. It
 * lasts as long as the {@link HallState}, and is attached after it. Only the render thread may call it.
 */
public final class EquipmentState extends BaseAppState implements TableProps {
    /** Metres from the head rail at which the cue lies while it is on show. */
    private static final double CUE_ON_SHOW = 0.25;

    private final HallState hall;
    private final Node node = new Node("Equipment");
    private final BallsNode balls = new BallsNode();
    private final CueGeometry cue;
    private final BitSet burning = new BitSet();
    private final List<Spatial> onShow = new ArrayList<>();

    private PoolTable table;
    private BallStyle ballStyle = EquipmentSettings.BALLS.standard();
    private boolean colourBlind;
    private CueStyle cueStyle = EquipmentSettings.CUE.standard();
    private @Nullable MarksGeometry marks;
    private @Nullable FlamesControl flames;
    private @Nullable ClothShadowsControl shadows;

    /** {@code table} is the one that {@code hall} was made with. */
    public EquipmentState(HallState hall, PoolTable table) {
        this.hall = hall;
        this.table = table;
        balls.setTable(table);
        cue = new CueGeometry(CueCatalogue.playing(table.balls(), cueStyle));
        node.attachChild(balls);
        node.attachChild(cue);
    }

    public PoolTable table() {
        return table;
    }

    /** Rebuilds the table and the balls if either differs. With another set, the balls are other spatials. */
    public void setTable(TableSpec spec, BallSetLook set) {
        if (spec.equals(table.spec()) && set.equals(table.balls())) {
            return;
        }
        table = table.with(spec, set, table.cloth());
        balls.setTable(table);
        hall.setTable(table);
        if (flames != null) {
            removeEffects();
            addEffects();
        }
    }

    /** Whether a shot is in motion, in play or in a replay. */
    public boolean areBallsRolling() {
        BilliardPhysicsControl physics = balls.getControl(BilliardPhysicsControl.class);
        return physics != null && physics.isEnabled() && physics.isRolling();
    }

    /** The parent of the balls, which stays the same node whatever the table. */
    public Node ballsNode() {
        return balls;
    }

    /**
     * The balls in the order of their ids. Each is centred on its origin, with its numbers on its own z axis, and is
     * hidden while its cull hint is {@code Always}, as it is at first.
     */
    public List<Spatial> balls() {
        return List.copyOf(balls.getChildren());
    }

    /** The cue, with its tip at its origin and its butt along +z. It is hidden as a ball is. */
    public Spatial cue() {
        return cue;
    }

    /** Puts this one of the player's cues in hand. {@code opacity} runs from 0, unseen, to 1. */
    void holdCue(Cue kind, float opacity) {
        cue.setLook(CueCatalogue.of(kind, table.balls(), cueStyle));
        cue.setOpacity(opacity);
    }

    /** Shows the cloth, balls and cue that the player has chosen. It is cheap unless they have changed. */
    void follow(Settings settings) {
        ClothColour cloth = settings.get(EquipmentSettings.CLOTH);
        if (cloth != table.cloth()) {
            table = table.with(table.spec(), table.balls(), cloth);
            hall.setTable(table);
        }
        if (cueStyle != settings.get(EquipmentSettings.CUE)) {
            cueStyle = settings.get(EquipmentSettings.CUE);
            cue.setLook(CueCatalogue.playing(table.balls(), cueStyle));
        }
        if (ballStyle != settings.get(EquipmentSettings.BALLS) || colourBlind != settings.get(Settings.COLOUR_BLIND)) {
            ballStyle = settings.get(EquipmentSettings.BALLS);
            colourBlind = settings.get(Settings.COLOUR_BLIND);
            hall.dressProps();
        }
    }

    /** Sets a ball alight or puts it out. A hidden ball shows no flame. */
    public void setBurning(int ball, boolean alight) {
        burning.set(ball, alight);
    }

    @Override
    public Spatial node() {
        return node;
    }

    @Override
    public void dress(Thing finishes, Materials materials) {
        balls.dress(table.spec(), table.balls().in(ballStyle), colourBlind, finishes, materials);
        cue.dress(finishes, materials);
    }

    @Override
    public Optional<Hit> hit(Thing tableThing, Vec3 origin, Vec3 direction) {
        return balls.distance(origin, direction)
                .map(distance -> new Hit(tableThing.id(), TablePart.BALLS.key(), distance));
    }

    /** Lays the cue across the table, and racks the balls unless a game has left some out. */
    @Override
    public void putOnShow() {
        TableSpec spec = table.spec();
        cue.setLocalRotation(new Quaternion().fromAngles(0, FastMath.HALF_PI, 0));
        holdCue(Cue.PLAYING, 1);
        var tip = new Point((spec.width() - spec.cueLength()) / 2, CUE_ON_SHOW);
        boolean reachesTheRails = spec.cueLength() > spec.width();
        show(cue, tip, (reachesTheRails ? spec.railHeight() : 0) + spec.cueButtRadius());
        if (balls.all().stream().noneMatch(ShownBall::isVisible)) {
            for (ShownBall ball : balls.all()) {
                show(ball.geometry(), table.balls().placeOnShow(ball.look().id(), spec), ball.radius());
            }
        }
    }

    @Override
    public void endShow() {
        onShow.forEach(prop -> prop.setCullHint(CullHint.Always));
        onShow.clear();
    }

    @Override
    protected void initialize(Application app) {}

    @Override
    protected void cleanup(Application app) {
        balls.dispose();
        cue.dispose();
    }

    @Override
    protected void onEnable() {
        addEffects();
        hall.setProps(this);
    }

    @Override
    protected void onDisable() {
        hall.setProps(null);
        removeEffects();
    }

    private void addEffects() {
        AssetManager engine = getApplication().getAssetManager();
        marks = new MarksGeometry(engine, table.spec());
        node.attachChild(marks);
        flames = new FlamesControl(engine, hall.lighting(), table.spec(), balls, burning::get);
        shadows = new ClothShadowsControl(engine, hall.lighting(), table.spec(), balls, cue);
        // The scene updates its controls in the order of their nodes, and the cloth shows a flame's glow.
        node.attachChild(flames.getSpatial());
        node.attachChild(shadows.getSpatial());
    }

    private void removeEffects() {
        requireNonNull(marks).dispose();
        requireNonNull(flames).dispose();
        requireNonNull(shadows).dispose();
        marks = null;
        flames = null;
        shadows = null;
    }

    private void show(Spatial prop, Point at, double aboveCloth) {
        prop.setLocalTranslation(Vectors.toEngine(TableFrame.toWorld(table.spec(), at.x(), at.y(), aboveCloth)));
        prop.setCullHint(CullHint.Inherit);
        onShow.add(prop);
    }
}
