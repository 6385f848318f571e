package baize.hall.view;

import baize.hall.Hall;
import baize.hall.HallAssets;
import baize.hall.HallTable;
import baize.hall.OpenHall;
import baize.hall.TableFit;
import baize.hall.Thing;
import baize.hall.Trophy;
import baize.hall.TrophyCase;
import baize.mesh.Vec3;
import baize.ui.Quality;
import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import com.jme3.math.Ray;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Shows a {@link Hall} round a table. The game and the editor share one of these: the game hands it the table and what
 * lies on it, and the editor hands it edited halls. Shadows and the cutting away of walls follow by themselves. Only the
 * render thread may call it; until it is initialized it has no things to find or pick.
 */
public final class HallState extends BaseAppState {
    private final Node parent;
    private final HallAssets assets;
    private final Node node = new Node("Hall");
    private final HallLights lights = new HallLights();
    private final LightingControl lighting;

    private Quality quality;
    private Hall hall;
    private HallTable table;
    private boolean fitsTable = true;
    private @Nullable Hall fitted;
    private @Nullable TrophyCase trophies;
    private @Nullable TableProps props;
    private Set<String> keptInView = Set.of();
    private @Nullable HallScene scene;
    private @Nullable ViewPortEffects effects;
    private @Nullable OpenHall open;
    private boolean glassInFrame;
    private float frameSeconds;

    /** What a ray met first: a part of a thing, at a point of the hall. */
    public record Pick(String thingId, String part, Vector3f point) {}

    /** The hall's lights are added to {@code parent}, and so light all under it. It must not be moved, turned or scaled. */
    public HallState(Node parent, Quality quality, Hall hall, HallAssets assets, HallTable table) {
        this.parent = parent;
        this.quality = quality;
        this.hall = hall;
        this.assets = assets;
        this.table = table;
        lighting = new LightingControl(node, () -> table().body(), lights::glowOf);
    }

    public Hall hall() {
        return hall;
    }

    public HallTable table() {
        return table;
    }

    /**
     * Mirrors an edited hall, cheaply enough for every frame of a drag.
     *
     * @throws IllegalArgumentException if it names a model or texture that the assets lack; nothing changes then
     */
    public void show(Hall edited) {
        assets.check(edited);
        boolean refinished = !edited.table().finishes().equals(hall.table().finishes());
        hall = edited;
        mirrorHall();
        if (refinished) {
            dressProps();
        }
    }

    /** Stands another table in the hall, and suits the hall to it. {@link #hall()} does not change. */
    public void setTable(HallTable value) {
        table = value;
        mirrorHall();
        dressProps();
    }

    /** While this is off, as it is in the editor, the hall shows exactly as it is stored. See {@link TableFit}. */
    public void setFitsTable(boolean value) {
        fitsTable = value;
        mirrorHall();
        dressProps();
    }

    /** Hangs a case of trophies, except while the hall shows as it is stored. {@link #hall()} does not change. */
    public void setTrophies(TrophyCase value) {
        trophies = value;
        mirrorHall();
    }

    public List<Trophy> trophies() {
        return trophies == null ? List.of() : trophies.trophies();
    }

    /** The case as it hangs, if it does. */
    public Optional<Thing> trophyCase() {
        return shownHall().find(TrophyCase.ID);
    }

    /** Opens the doors and windows for a walk, and cuts nothing away, until {@link #close}. */
    public OpenHall open() {
        var opened = new OpenHall(shownHall(), assets, table);
        setOpen(opened);
        return opened;
    }

    public void close() {
        setOpen(null);
        setInSight(true);
        lighting.setAmbientGain(1);
    }

    /** A hall that is out of sight is not drawn, but keeps its effects on the view port. */
    public void setInSight(boolean inSight) {
        node.setCullHint(inSight ? Spatial.CullHint.Inherit : Spatial.CullHint.Always);
    }

    /** Whether the last frame had a window in it that would show a {@link WindowView}. */
    public boolean wantsWindowView() {
        return glassInFrame && isEnabled();
    }

    /** Takes the place of the painted view in the windows and the door; null brings that back. The hall frees it. */
    public void setWindowView(@Nullable WindowView windowView) {
        scene().ifPresent(shown -> shown.setWindowView(windowView));
    }

    /** Replaces what lies on the table; null clears it. */
    public void setProps(@Nullable TableProps value) {
        props().ifPresent(old -> node.detachChild(old.node()));
        props = value;
        props().ifPresent(added -> node.attachChild(added.node()));
        dressProps();
    }

    /** Has {@link TableProps#dress} called again, now or as soon as there are materials. */
    public void dressProps() {
        if (props != null && scene != null) {
            props.dress(shownHall().table(), scene.materials());
        }
    }

    public Optional<TableProps> props() {
        return Optional.ofNullable(props);
    }

    public LightingControl lighting() {
        return lighting;
    }

    public void setQuality(Quality value) {
        if (value == quality) {
            return;
        }
        quality = value;
        scene().ifPresent(shown -> shown.setQuality(value));
        dressProps();
        if (effects != null) {
            onDisable();
            onEnable();
        }
    }

    /** The nearest thing along a ray. What is cut away cannot be picked; what lies on the table is a part of it. */
    public Optional<Pick> pick(Ray ray) {
        Vec3 origin = Vectors.fromEngine(ray.getOrigin());
        Vec3 direction = Vectors.fromEngine(ray.getDirection()).unit();
        Stream<Hit> onThings = scene().stream().flatMap(shown -> shown.hits(origin, direction));
        Optional<Hit> onProps = props().flatMap(shown -> shown.hit(hall.table(), origin, direction));
        return Stream.concat(onThings, onProps.stream())
                .min(Hit.NEAREST)
                .map(hit -> new Pick(
                        hit.thingId(), hit.part(), Vectors.toEngine(origin.plus(direction.times(hit.distance())))));
    }

    /** Whether a thing was hidden, or nearly, in the last frame so as not to block the table. */
    public boolean isCutAway(String id) {
        return view(id).filter(ThingView::isCutAway).isPresent();
    }

    /** Names the things, such as the editor's selection, that are never cut away. */
    public void keepInView(Set<String> ids) {
        keptInView = ids;
    }

    @Override
    protected void initialize(Application app) {
        BundledModels.readThrough(app.getAssetManager(), assets);
        assets.preload(hall, table);
        scene = new HallScene(app.getAssetManager(), assets, lighting, quality, shownHall(), table);
        node.attachChild(scene.node());
        lights.show(shownHall());
        dressProps();
    }

    @Override
    protected void cleanup(Application app) {
        scene().ifPresent(HallScene::dispose);
        scene = null;
    }

    @Override
    protected void onEnable() {
        parent.attachChild(node);
        lights.shineOn(parent);
        effects = new ViewPortEffects(getApplication(), lighting, quality);
    }

    @Override
    protected void onDisable() {
        if (effects != null) {
            effects.remove();
            effects = null;
        }
        lights.shineOn(null);
        node.removeFromParent();
    }

    @Override
    public void update(float seconds) {
        frameSeconds = seconds;
    }

    @Override
    public void render(RenderManager renderer) {
        glassInFrame = false;
        if (scene == null || effects == null || node.getLocalCullHint() == Spatial.CullHint.Always) {
            return;
        }
        Camera camera = getApplication().getCamera();
        scene.prepareFrame(camera, keptInView, open != null, frameSeconds);
        glassInFrame = scene.furnishings().isGlassInFrame(camera);
        // The engine has already refreshed the scene graph for this frame.
        getApplication().getViewPort().getScenes().forEach(Spatial::updateGeometricState);
        effects.aimShadows(table.body());
    }

    private Hall shownHall() {
        if (fitted == null) {
            fitted = fitsTable ? TableFit.applyTo(hall.visible(), table, assets) : hall.visible();
            if (fitsTable && trophies != null) {
                fitted = trophies.hungIn(fitted, assets);
            }
        }
        return fitted;
    }

    private void setOpen(@Nullable OpenHall value) {
        open = value;
        mirrorHall();
        scene().ifPresent(shown -> shown.furnishings().settle());
    }

    private void mirrorHall() {
        fitted = null;
        if (scene != null) {
            lights.show(shownHall());
            scene.show(shownHall(), table, open == null ? Map.of() : open.alteredParts());
        }
    }

    private Optional<HallScene> scene() {
        return Optional.ofNullable(scene);
    }

    private Optional<ThingView> view(String id) {
        return scene().flatMap(shown -> shown.find(id));
    }
}
