package baize.hall.view;

import baize.effects.FloorShade;
import baize.hall.Finish;
import baize.hall.Hall;
import baize.hall.HallAssets;
import baize.hall.HallTable;
import baize.hall.Part;
import baize.hall.Primitive;
import baize.hall.Room;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import baize.ui.Quality;
import com.jme3.asset.AssetManager;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The hall's scene graph: it ties the things, their materials, the lights and the floor's shade together. */
final class HallScene {
    private static final float FLOOR_SHADE_SPAN = (float) Room.WIDTH + 1;

    private final Node node = new Node("Room");
    private final OuterFloor outerFloor = new OuterFloor();
    private final LightingControl lighting;
    private final Textures textures;
    private final Materials materials;
    private final Furnishings furnishings;
    private final FloorShadows floorShadows;
    private final ClothShadows clothShadows = new ClothShadows();

    private Hall hall;
    private HallTable table;
    private List<ShaderLight> followedLights = List.of();

    HallScene(
            AssetManager engine,
            HallAssets assets,
            LightingControl lighting,
            Quality quality,
            Hall hall,
            HallTable table) {
        this.lighting = lighting;
        this.hall = hall;
        this.table = table;
        var floorShade = new FloorShade(FLOOR_SHADE_SPAN);
        textures = new Textures(assets, quality);
        textures.prepare(hall.things().stream()
                .filter(thing -> !(thing.shape() instanceof Primitive))
                .flatMap(thing -> assets.finishes(thing).values().stream())
                .map(Finish::texture)
                .filter(Objects::nonNull));
        materials = new Materials(engine, assets, textures, floorShade, quality);
        furnishings = new Furnishings(assets, materials);
        floorShadows = new FloorShadows(floorShade);
        node.attachChild(furnishings.node());
        node.attachChild(outerFloor.geometry());
        show(hall, table, Map.of());
        setQuality(quality);
    }

    void show(Hall edited, HallTable shownTable, Map<String, List<Part>> alteredParts) {
        hall = edited;
        table = shownTable;
        furnishings.show(hall, table, alteredParts);
        followedLights = List.of();
        textures.keepOnly(texturesInUse());
    }

    void setQuality(Quality quality) {
        materials.setQuality(quality);
        lighting.setQuality(quality);
        followedLights = List.of();
        furnishings.settle();
        outerFloor.dress(materials);
    }

    void setWindowView(@Nullable WindowView windowView) {
        materials.setWindowView(windowView);
        furnishings.dressGlass();
    }

    /** The last step before a frame is drawn, when the camera has its place. A {@code whole} hall stands in the land. */
    void prepareFrame(Camera camera, Set<String> keptInView, boolean whole, float seconds) {
        followLights();
        furnishings.update(seconds);
        furnishings.face(camera, table.body(), id -> whole || keptInView.contains(id));
        outerFloor.face(whole ? Vector3f.ZERO : camera.getLocation());
    }

    /** Where a ray with a unit direction first meets each thing. */
    Stream<Hit> hits(Vec3 origin, Vec3 direction) {
        return furnishings.all().stream().flatMap(view -> view.hit(origin, direction).stream());
    }

    Optional<ThingView> find(String id) {
        return furnishings.find(id);
    }

    Furnishings furnishings() {
        return furnishings;
    }

    Materials materials() {
        return materials;
    }

    Node node() {
        return node;
    }

    void dispose() {
        node.removeFromParent();
        furnishings.dispose();
        floorShadows.dispose();
        clothShadows.dispose();
        textures.dispose();
        materials.setWindowView(null);
        Meshes.dispose(outerFloor.geometry().getMesh());
    }

    /** Suits the table's shaders and the floor's shade to the lights, if those or the things have changed. */
    private void followLights() {
        if (followedLights.equals(lighting.onTable())) {
            return;
        }
        followedLights = lighting.onTable();
        Bounds body = table.body();
        boolean relit = materials.setSharpLight(followedLights.stream().anyMatch(light -> light.isSharpOn(body)));
        boolean reshaded = materials.setClothShade(
                materials.quality() == Quality.LOW
                        ? clothShadows
                                .of(furnishings.all(), table, lighting.main().place())
                                .orElse(null)
                        : null);
        if (relit || reshaded) {
            furnishings.find(hall.table().id()).ifPresent(ThingView::dress);
        }
        floorShadows.show(furnishings.all(), table, lighting.main().place());
    }

    private Set<String> texturesInUse() {
        Set<String> keys = new HashSet<>(hall.textureKeys());
        Stream<Finish> parts = furnishings.all().stream()
                .flatMap(view -> view.parts().stream().map(part -> part.finishOn(view.thing())));
        Stream.concat(parts, Stream.of(OuterFloor.FINISH))
                .map(Finish::texture)
                .filter(Objects::nonNull)
                .forEach(keys::add);
        furnishings
                .all()
                .forEach(view -> view.parts().forEach(part -> part.maps().keys().forEach(keys::add)));
        return keys;
    }
}
