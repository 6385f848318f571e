package baize.hall.view;

import baize.hall.FittedPictures;
import baize.hall.Hall;
import baize.hall.HallAssets;
import baize.hall.HallTable;
import baize.hall.Part;
import baize.hall.Thing;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import baize.ui.Quality;
import com.jme3.bounding.BoundingBox;
import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The things of a hall in the scene graph. An edited thing is drawn by itself until the edits pause. */
final class Furnishings {
    private static final float SECONDS_TO_SETTLE = 1.5f;

    private final Node node = new Node("Things");
    private final HallAssets assets;
    private final Materials materials;
    private final Meshes meshes = new Meshes();
    private Map<String, ThingView> views = new LinkedHashMap<>();
    private Map<String, List<Part>> altered = Map.of();
    private List<Batch> batches = List.of();
    private @Nullable HallTable table;
    private boolean settled;
    private float secondsStill;

    Furnishings(HallAssets assets, Materials materials) {
        this.assets = assets;
        this.materials = materials;
    }

    /** Rebuilds only what differs from the last hall shown. {@code alteredParts} replace their things' own. */
    void show(Hall hall, HallTable shownTable, Map<String, List<Part>> alteredParts) {
        Map<String, ThingView> next = new LinkedHashMap<>();
        for (Thing thing : hall.things()) {
            ThingView view = views.get(thing.id());
            if (view == null
                    || !Objects.equals(view.thing().shape(), thing.shape())
                    || !FittedPictures.staysAlike(view.parts(), view.thing(), thing)
                    || !Objects.equals(altered.get(thing.id()), alteredParts.get(thing.id()))
                    || (view.isTable() && !Objects.equals(shownTable, table))) {
                List<Part> parts = Objects.requireNonNullElseGet(
                        alteredParts.get(thing.id()), () -> FittedPictures.partsOf(thing, assets, shownTable));
                view = new ThingView(thing, parts, meshes, materials);
                node.attachChild(view.node());
                unsettle();
            } else {
                views.remove(thing.id());
                if (!view.looksLike(thing)) {
                    view.show(thing);
                    unsettle();
                }
            }
            next.put(thing.id(), view);
        }
        Collection<ThingView> gone = views.values();
        views = next;
        table = shownTable;
        altered = alteredParts;
        if (!gone.isEmpty()) {
            gone.forEach(this::drop);
            meshes.keepOnly(all().stream()
                    .flatMap(view -> view.parts().stream())
                    .map(Part::mesh)
                    .toList());
        }
    }

    /** Dresses and batches everything afresh. */
    void settle() {
        batches.forEach(Batch::dispose);
        all().forEach(ThingView::dress);
        batches = Batch.of(all(), materials);
        batches.forEach(batch -> node.attachChild(batch.geometry()));
        settled = true;
    }

    void dressGlass() {
        all().stream().filter(ThingView::showsLand).forEach(ThingView::dress);
        batches.forEach(batch -> batch.dressIfGlass(materials));
    }

    /** Whether the last frame had glass in it that shows the land. */
    boolean isGlassInFrame(Camera camera) {
        boolean seen =
                all().stream().anyMatch(view -> view.showsLand() && !view.isCutAway() && isInFrame(camera, view.box()));
        camera.setPlaneState(0);
        return seen;
    }

    void update(float seconds) {
        secondsStill += seconds;
        if (!settled && secondsStill > SECONDS_TO_SETTLE) {
            settle();
        }
    }

    /** Chooses what to draw for this camera. The things whose ids are {@code kept} are never cut away. */
    void face(Camera camera, Bounds tableBounds, Predicate<String> kept) {
        Vec3 eye = Vectors.fromEngine(camera.getLocation());
        // A thing behind the camera can still throw a shadow into view.
        boolean everything = materials.quality() != Quality.LOW;
        for (ThingView view : all()) {
            boolean stays = view.isTable() || kept.test(view.thing().id());
            view.setVisibility(
                    stays ? 1 : Cutaway.opacity(view.bounds(), view.isTableLamp(), eye, tableBounds),
                    everything || isInFrame(camera, view.box()));
        }
        HiddenFloor hidden = HiddenFloor.from(eye, tableBounds, all());
        Predicate<Batch.Patch> seen =
                patch -> everything || (isInFrame(camera, patch.box()) && !hidden.hides(patch.bounds()));
        batches.forEach(batch -> batch.refresh(seen));
        camera.setPlaneState(0);
    }

    Optional<ThingView> find(String id) {
        return Optional.ofNullable(views.get(id));
    }

    Collection<ThingView> all() {
        return views.values();
    }

    Node node() {
        return node;
    }

    void dispose() {
        batches.forEach(Batch::dispose);
        meshes.keepOnly(List.of());
    }

    private static boolean isInFrame(Camera camera, BoundingBox box) {
        camera.setPlaneState(0);
        return camera.contains(box) != Camera.FrustumIntersect.Outside;
    }

    private void drop(ThingView view) {
        view.setVisibility(0, false);
        view.node().removeFromParent();
        unsettle();
    }

    private void unsettle() {
        settled = false;
        secondsStill = 0;
    }
}
