package baize.hall.view;

import baize.effects.FloorShade;
import baize.hall.Finish;
import baize.hall.Hall;
import baize.hall.HallAssets;
import baize.hall.Room;
import baize.hall.TableModel;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import baize.pool.physics.TableSpec;
import baize.ui.Quality;
import com.jme3.asset.AssetManager;
import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The hall's scene graph: it ties the things, the lights, the shadows and the flames together. */
final class HallScene {
    private static final float FLOOR_SHADE_SPAN = (float) Room.WIDTH + 1;

    private final Node node = new Node("Hall");
    private final Lighting lighting = new Lighting(node);
    private final Outside outside = new Outside();
    private final AssetManager engine;
    private final Equipment equipment;
    private final Fires fires;
    private final Textures textures;
    private final Materials materials;
    private final Furnishings furnishings;
    private final Shadows shadows;
    private Hall hall;
    private TableSpec table;
    private Bounds tableBody = Bounds.at(Vec3.ZERO);

    HallScene(
            AssetManager engine,
            HallAssets assets,
            Equipment equipment,
            Fires fires,
            Quality quality,
            Hall hall,
            TableSpec table) {
        this.engine = engine;
        this.equipment = equipment;
        this.fires = fires;
        this.hall = hall;
        this.table = table;
        var floorShade = new FloorShade(FLOOR_SHADE_SPAN);
        textures = new Textures(assets, quality);
        materials = new Materials(engine, assets, textures, floorShade, quality);
        furnishings = new Furnishings(assets, materials);
        shadows = new Shadows(engine, floorShade);
        Stream.of(furnishings.node(), outside.geometry(), equipment.node(), shadows.node(), fires.node())
                .forEach(node::attachChild);
        show(hall, table);
        setQuality(quality);
    }

    void show(Hall edited, TableSpec spec) {
        boolean reshaped = !spec.equals(table);
        boolean refinished = !edited.table().finishes().equals(hall.table().finishes());
        hall = edited;
        table = spec;
        tableBody = TableModel.solidsOf(table).get(0);
        lighting.show(hall, tableBody);
        furnishings.show(hall, table);
        if (materials.setSharpLight(lighting.sources().stream().anyMatch(source -> source.isSharpOn(tableBody)))) {
            furnishings.find(hall.table().id()).ifPresent(ThingView::dress);
        }
        shadows.shadeFloor(furnishings.all(), table, lighting.main());
        if (reshaped) {
            equipment.shape(table, materials.quality());
        }
        if (reshaped || refinished) {
            dressEquipment();
        }
        textures.keepOnly(texturesInUse());
    }

    void setQuality(Quality quality) {
        materials.setQuality(quality);
        furnishings.settle();
        outside.dress(materials);
        equipment.shape(table, quality);
        dressEquipment();
    }

    void dressEquipment() {
        equipment.dress(hall, table, materials);
    }

    /** The last step before a frame is drawn, when the camera, the balls and the cue have their places. */
    void prepareFrame(Camera camera, @Nullable String keptInView, float seconds) {
        furnishings.update(seconds);
        furnishings.face(camera, tableBody, keptInView);
        outside.face(camera.getLocation());
        fires.follow(equipment, table, lighting, engine, seconds);
        shadows.shadeCloth(equipment, table, lighting, materials.quality() == Quality.HIGH);
    }

    Optional<Hit> hit(Vec3 origin, Vec3 direction) {
        Stream<Optional<Hit>> things = furnishings.all().stream().map(view -> view.hit(origin, direction));
        return Stream.concat(
                        things,
                        Stream.of(equipment.hit(origin, direction, hall.table().id(), table.ballRadius())))
                .flatMap(Optional::stream)
                .min(Hit.NEAREST);
    }

    Optional<ThingView> find(String id) {
        return furnishings.find(id);
    }

    Lighting lighting() {
        return lighting;
    }

    Node node() {
        return node;
    }

    void dispose() {
        node.detachAllChildren();
        furnishings.dispose();
        equipment.dispose();
        shadows.dispose();
        fires.dispose();
        textures.dispose();
        Meshes.dispose(outside.geometry().getMesh());
    }

    private Set<String> texturesInUse() {
        Set<String> keys = new HashSet<>(hall.textureKeys());
        Stream<Finish> parts = furnishings.all().stream()
                .flatMap(view -> view.parts().stream().map(part -> part.finishOn(view.thing())));
        Stream.concat(parts, Stream.of(Outside.FINISH))
                .map(Finish::texture)
                .filter(Objects::nonNull)
                .forEach(keys::add);
        return keys;
    }
}
