package baize.hall.view;

import baize.hall.Art;
import baize.hall.Hall;
import baize.hall.HallAssets;
import baize.hall.TableFrame;
import baize.mesh.Vec3;
import baize.pool.physics.TableSpec;
import baize.ui.Quality;
import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import com.jme3.bounding.BoundingBox;
import com.jme3.math.Ray;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Shows a {@link Hall} with its table, balls and cue. The game and the editor share one of these: the game poses the
 * balls and the cue, and the editor hands it edited halls. Shadows, flames and the cutting away of walls follow by
 * themselves. Only the render thread may call it; until it is initialized it has no things to find or pick.
 */
public final class HallState extends BaseAppState {
    private final Node parent;
    private final HallAssets assets;
    private final Equipment equipment = new Equipment();
    private final Fires fires = new Fires();
    private Quality quality;
    private Hall hall;
    private TableSpec table;
    private @Nullable String keptInView;
    private @Nullable HallScene scene;
    private @Nullable PictureEffects effects;
    private float frameSeconds;

    /** What a ray met first: a part of a thing, at a point of the hall. */
    public record Pick(String thingId, String part, Vector3f point) {}

    /** {@code parent} must not be moved, turned or scaled. */
    public HallState(Node parent, Quality quality, Hall hall, HallAssets assets, TableSpec table) {
        this.parent = parent;
        this.quality = quality;
        this.hall = hall;
        this.assets = assets;
        this.table = table;
    }

    public Hall hall() {
        return hall;
    }

    public HallAssets assets() {
        return assets;
    }

    public TableSpec table() {
        return table;
    }

    /**
     * Mirrors an edited hall, cheaply enough for every frame of a drag.
     *
     * @throws IllegalArgumentException if it names a model or texture that the assets lack; nothing changes then
     */
    public void show(Hall edited) {
        assets.check(edited);
        hall = edited;
        scene().ifPresent(shown -> shown.show(hall, table));
    }

    /** Rebuilds the table, and resizes the balls. */
    public void setTable(TableSpec spec) {
        table = spec;
        scene().ifPresent(shown -> shown.show(hall, table));
    }

    public void setQuality(Quality value) {
        if (value == quality) {
            return;
        }
        quality = value;
        scene().ifPresent(shown -> shown.setQuality(value));
        if (effects != null) {
            onDisable();
            onEnable();
        }
    }

    /** A thing's node, to read from: change the hall to change it. */
    public Optional<Spatial> spatial(String id) {
        return view(id).map(ThingView::node);
    }

    /** The box round a thing in the hall; for a bare light, a point. */
    public Optional<BoundingBox> bounds(String id) {
        return view(id).map(view -> Vectors.toEngine(view.bounds()));
    }

    /** The nearest thing along a ray. What is cut away cannot be picked; a ball counts as a part of the table. */
    public Optional<Pick> pick(Ray ray) {
        Vec3 origin = Vectors.fromEngine(ray.getOrigin());
        Vec3 direction = Vectors.fromEngine(ray.getDirection()).unit();
        return scene().flatMap(shown -> shown.hit(origin, direction))
                .map(hit -> new Pick(
                        hit.thingId(), hit.part(), Vectors.toEngine(origin.plus(direction.times(hit.distance())))));
    }

    /** Whether a thing was hidden, or nearly, in the last frame so as not to block the table. */
    public boolean isCutAway(String id) {
        return view(id).filter(ThingView::isCutAway).isPresent();
    }

    /** Names one thing, such as the editor's selection, that is never cut away. */
    public void keepInView(@Nullable String id) {
        keptInView = id;
    }

    /**
     * Ball 0 to 15, centred on its origin, with its numbers on its own z axis. It is hidden while its cull hint is
     * {@code Always}, as it is at first.
     */
    public Spatial ball(int id) {
        return equipment.ball(id);
    }

    /** The cue, with its tip at its origin and its butt along +z. It is hidden as a ball is. */
    public Spatial cue() {
        return equipment.cue();
    }

    /** From 0, unseen, to 1. */
    public void setCueOpacity(float opacity) {
        equipment.setCueOpacity(opacity);
    }

    /** Switches to ball colours that can be told apart without telling red from green. */
    public void setColourBlind(boolean colourBlind) {
        equipment.setColourBlind(colourBlind);
        scene().ifPresent(HallScene::dressEquipment);
    }

    /** Sets a ball alight or puts it out. A hidden ball shows no flame. */
    public void setBurning(int ball, boolean alight) {
        fires.setBurning(ball, alight);
    }

    public boolean isBurning(int ball) {
        return fires.isBurning(ball);
    }

    @Override
    protected void initialize(Application app) {
        Art.ENGINE_MODELS.forEach(key -> assets.addModel(key, EngineModels.load(app.getAssetManager(), key)));
        assets.preload(hall, table);
        scene = new HallScene(app.getAssetManager(), assets, equipment, fires, quality, hall, table);
    }

    @Override
    protected void cleanup(Application app) {
        scene().ifPresent(HallScene::dispose);
        scene = null;
    }

    @Override
    protected void onEnable() {
        HallScene shown = scene().orElseThrow();
        parent.attachChild(shown.node());
        effects = new PictureEffects(getApplication(), shown.lighting(), quality);
    }

    @Override
    protected void onDisable() {
        if (effects != null) {
            effects.remove();
            effects = null;
        }
        scene().orElseThrow().node().removeFromParent();
    }

    @Override
    public void update(float seconds) {
        frameSeconds = seconds;
    }

    @Override
    public void render(RenderManager renderer) {
        if (scene == null || effects == null) {
            return;
        }
        scene.prepareFrame(getApplication().getCamera(), keptInView, frameSeconds);
        effects.aimShadows(new Vector3f(0, (float) TableFrame.clothHeight(table), 0));
        // The engine has already refreshed the scene graph for this frame.
        getApplication().getViewPort().getScenes().forEach(Spatial::updateGeometricState);
    }

    private Optional<HallScene> scene() {
        return Optional.ofNullable(scene);
    }

    private Optional<ThingView> view(String id) {
        return scene().flatMap(shown -> shown.find(id));
    }
}
