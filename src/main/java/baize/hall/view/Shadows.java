package baize.hall.view;

import baize.effects.FloorShade;
import baize.effects.ProjectedShadows;
import baize.effects.ProjectedShadows.Receiver;
import baize.effects.ShadowProjection;
import baize.hall.PocketHole;
import baize.hall.TableFrame;
import baize.hall.TableModel;
import baize.hall.view.Lighting.Source;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import baize.pool.physics.Pocket;
import baize.pool.physics.TableSpec;
import com.jme3.asset.AssetManager;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial.CullHint;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Keeps the projected shadows in step with the lights: the balls' and cue's on the cloth, the table's on the floor. */
final class Shadows {
    /** How many lights throw shadows on the cloth: the strongest there. */
    private static final int LIGHTS = 3;

    /** Metres above the cloth, so that the two do not fight. */
    private static final float LIFT = 0.0002f;

    /** A shadow fainter than this cannot be seen. */
    private static final float FAINTEST = 0.02f;

    /** Metres. Green cloth reflects next to no orange light, so a flame's glow is laid over it. */
    private static final float FIRELIGHT_RADIUS = 0.17f;

    private final Node node = new Node("Shadows");
    private final FloorShade floor;
    private final ProjectedShadows contact;
    private final List<ProjectedShadows> thrown;
    private List<Object> floorShows = List.of();

    Shadows(AssetManager engine, FloorShade floor) {
        this.floor = floor;
        // The shadows are placed on the GPU, so their bounds say nothing.
        node.setCullHint(CullHint.Never);
        contact = new ProjectedShadows(engine);
        thrown = Stream.generate(() -> new ProjectedShadows(engine))
                .limit(LIGHTS)
                .toList();
        Stream.concat(Stream.of(contact), thrown.stream()).forEach(shadows -> {
            shadows.geometry().setQueueBucket(Bucket.Transparent);
            DrawOrder.put(shadows.geometry(), DrawOrder.Layer.SHADOWS);
            node.attachChild(shadows.geometry());
        });
    }

    /** Repaints the floor's shade, if the main light or anything that stands there has moved. */
    void shadeFloor(Collection<ThingView> things, TableSpec table, Source main) {
        List<List<Vec3>> footprints = things.stream()
                .filter(view -> view.standsOnFloor() && !view.isTable())
                .map(ThingView::corners)
                .toList();
        List<Object> inputs = List.of(footprints, main.place());
        if (inputs.equals(floorShows)) {
            return;
        }
        floorShows = inputs;
        floor.clear();
        footprints.forEach(corners -> floor.addOcclusion(toEngine(corners), 0.22, 0.62));
        List<Bounds> solids = TableModel.solidsOf(table);
        for (Bounds solid : solids) {
            floor.addShadow(toEngine(solid.corners()), ShadowProjection.ontoLevel(0, main.place()));
            boolean leg = solid.min().y() == 0;
            floor.addOcclusion(toEngine(solid.corners()), leg ? 0.16 : 0.5, leg ? 0.8 : 0.45);
        }
        floor.publish();
    }

    /** For each frame. With {@code mapped}, the shadow renderer draws the main light's shadows instead. */
    void shadeCloth(Equipment equipment, TableSpec table, Lighting lighting, boolean mapped) {
        float cloth = (float) TableFrame.clothHeight(table);
        float radius = (float) table.ballRadius();
        Receiver receiver = receiver(table);
        List<Vector3f> balls = equipment.shownBalls().stream()
                .map(Geometry::getWorldTranslation)
                .filter(centre -> centre.y > cloth)
                .toList();
        contact.begin(ShadowProjection.ontoLevel(cloth + LIFT, Vector4f.UNIT_Y), receiver);
        for (Vector3f centre : balls) {
            float touching = Math.max(0, 1 - Math.abs(centre.y - cloth - radius) / radius);
            contact.addDisc(centre, 0.85f * radius, 0.95f, 0.6f * touching);
        }
        Vector4f flame = lighting.flame();
        if (flame.w > 0) {
            contact.addGlow(new Vector3f(flame.x, flame.y, flame.z), FIRELIGHT_RADIUS, flame.w);
        }
        contact.end();
        for (int i = 0; i < LIGHTS; i++) {
            boolean wanted = i < lighting.sources().size() && !(mapped && i == 0);
            Source source = lighting.sources().get(wanted ? i : 0);
            ProjectedShadows shadows = thrown.get(i);
            shadows.begin(ShadowProjection.ontoLevel(cloth + LIFT, source.place()), receiver);
            if (wanted) {
                for (Vector3f centre : balls) {
                    float darkness = lighting.darknessWithout(source, centre);
                    if (darkness > FAINTEST) {
                        shadows.addSphere(centre, radius, darkness);
                    }
                }
                addCue(
                        shadows,
                        equipment,
                        table,
                        lighting.darknessWithout(source, equipment.cue().getWorldTranslation()));
            }
            shadows.end();
        }
    }

    Node node() {
        return node;
    }

    void dispose() {
        node.descendantMatches(Geometry.class).forEach(geometry -> Meshes.dispose(geometry.getMesh()));
        floor.texture().getImage().dispose();
    }

    private static void addCue(ProjectedShadows shadows, Equipment equipment, TableSpec table, float darkness) {
        Geometry cue = equipment.cue();
        if (Equipment.isShown(cue) && darkness > FAINTEST) {
            shadows.addRod(
                    cue.getWorldTranslation(),
                    (float) table.cueTipRadius(),
                    cue.localToWorld(new Vector3f(0, 0, (float) table.cueLength()), null),
                    (float) table.cueButtRadius(),
                    0.8f * darkness * equipment.cueCover());
        }
    }

    private static Receiver receiver(TableSpec table) {
        var halfSize = new Vector2f((float) (table.width() / 2 + table.cushionWidth()), (float)
                (table.length() / 2 + table.cushionWidth()));
        if (table.pockets().isEmpty()) {
            return new Receiver(halfSize, Collections.nCopies(4, new Vector4f(100, 100, 100, 100)));
        }
        List<Vector4f> holes = new ArrayList<>();
        for (Pocket pocket : List.of(Pocket.FOOT_RIGHT, Pocket.SIDE_RIGHT)) {
            PocketHole hole = PocketHole.of(table, table.pocket(pocket));
            Vector3f along = Vectors.toEngine(hole.axis().times(1 / hole.halfDepth()));
            Vector3f across = Vectors.toEngine(hole.across().times(1 / hole.halfWidth()));
            holes.add(Vectors.extended(hole.centre(), 0));
            holes.add(new Vector4f(along.x, along.y, across.x, across.y));
        }
        return new Receiver(halfSize, holes);
    }

    private static List<Vector3f> toEngine(List<Vec3> points) {
        return points.stream().map(Vectors::toEngine).toList();
    }
}
