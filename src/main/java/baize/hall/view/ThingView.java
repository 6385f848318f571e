package baize.hall.view;

import baize.hall.Finish;
import baize.hall.HallAssets;
import baize.hall.LampKind;
import baize.hall.Part;
import baize.hall.Primitive;
import baize.hall.Rgb;
import baize.hall.Room;
import baize.hall.Shape;
import baize.hall.TablePart;
import baize.hall.Thing;
import baize.hall.view.Materials.Trait;
import baize.mesh.Affine;
import baize.mesh.Bounds;
import baize.mesh.MeshData;
import baize.mesh.Vec3;
import com.jme3.bounding.BoundingBox;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial.CullHint;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** One thing in the scene graph: a node with a geometry for each part, which rest while a batch draws them. */
final class ThingView {
    /** Metres. A thing that is no higher lies on the floor. */
    static final double FLAT = 0.04;

    /** Square metres: the mean triangle area past which a pool of light loses its shape between the corners. */
    private static final double COARSE_AREA = 0.11;

    private static final int MOST_BATCHED_TRIANGLES = 6000;

    private static final int SAMPLES = 150;

    private final Node node = new Node();
    private final List<Part> parts;
    private final List<Geometry> geometries;
    private final Materials materials;
    private final Bounds ownBounds;
    private final Bounds base;
    private Thing thing;
    private Bounds bounds;
    private BoundingBox box = new BoundingBox();
    private double opacity = 1;
    private boolean batched;
    private boolean showsLand;
    private boolean inSight = true;

    ThingView(Thing thing, List<Part> parts, Meshes meshes, Materials materials) {
        this.thing = thing;
        this.parts = parts;
        this.materials = materials;
        ownBounds = HallAssets.boundsOf(parts);
        bounds = ownBounds;
        base = thing.shape() instanceof Shape.Model ? baseOf(parts, ownBounds) : ownBounds;
        geometries = parts.stream()
                .map(part -> new Geometry(part.name(), meshes.shared(part.mesh())))
                .toList();
        geometries.forEach(node::attachChild);
        show(thing);
    }

    /** Follows an edit that kept the thing's shape. It leaves its batch. */
    void show(Thing edited) {
        thing = edited;
        showsLand = parts.stream().anyMatch(part -> part.showsLandOn(edited));
        batched = false;
        bounds = ownBounds.transformed(thing.transform().toAffine());
        box = Vectors.toEngine(bounds);
        node.setName(thing.name());
        Vectors.place(node, thing.transform());
        dress();
    }

    /** Whether an edit changes nothing that this view draws. */
    boolean looksLike(Thing edited) {
        return edited.transform().equals(thing.transform())
                && edited.finishes().equals(thing.finishes())
                && edited.name().equals(thing.name())
                && glowOf(edited).equals(glowOf(thing));
    }

    void dress() {
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            Finish finish = finish(part);
            materials.dress(geometries.get(i), finish.withOpacity(finish.opacity() * opacity), traits(part));
            materials.addMaps(geometries.get(i), part.maps(), finish);
            if (isTableTop(part)) {
                materials.addClothShade(geometries.get(i));
            }
            if (isTable()) {
                DrawOrder.put(
                        geometries.get(i), isTableTop(part) ? DrawOrder.Layer.TABLE : DrawOrder.Layer.TABLE_FRAME);
            }
        }
    }

    /** Sets how much of the thing shows this frame, and whether the camera is turned its way. */
    void setVisibility(double value, boolean seen) {
        inSight = seen;
        if (value != opacity) {
            opacity = value;
            if (value > 0) {
                dress();
            }
        }
        for (int i = 0; i < parts.size(); i++) {
            boolean rests = opacity == 0 || !inSight || (isDrawnByBatch() && isBatchable(parts.get(i)));
            geometries.get(i).setCullHint(rests ? CullHint.Always : CullHint.Dynamic);
        }
    }

    void joinBatches() {
        batched = true;
    }

    boolean isDrawnByBatch() {
        return batched && opacity == 1 && inSight;
    }

    boolean isBatchable(Part part) {
        return !isTable()
                && part.mesh().triangleCount() <= MOST_BATCHED_TRIANGLES
                && finish(part).opacity() == 1;
    }

    /** A lamp's glowing parts take the colour of its light, and go out with it. */
    Finish finish(Part part) {
        Finish finish = part.finishOn(thing);
        Rgb own = finish.emissive();
        Vec3 glow = glowOf(thing);
        return finish.withEmissive(Rgb.of(own.r() * glow.x(), own.g() * glow.y(), own.b() * glow.z()));
    }

    Set<Trait> traits(Part part) {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        Vec3 size = bounds.size();
        boolean flat = bounds.max().y() < FLAT;
        boolean roomSized = Math.max(size.x(), size.z()) > 0.9 * Room.WIDTH;
        boolean bundled = thing.isBundledModel();
        add(traits, Trait.FLOOR, flat);
        add(traits, Trait.BACKGROUND, roomSized);
        add(traits, Trait.CASTS_SHADOW, !flat && thing.light() == null && !Cutaway.isAtTheEdge(bounds));
        add(traits, Trait.TWO_SIDED, part.twoSided() && !bundled);
        add(traits, Trait.ON_TABLE, isTableTop(part));
        add(traits, Trait.SHOWS_LAND, part.showsLandOn(thing));
        add(traits, Trait.COARSE, !bundled && !isTable() && isCoarse(part.mesh()));
        return traits;
    }

    /** The nearest part along a ray, unless the thing is cut away. */
    Optional<Hit> hit(Vec3 origin, Vec3 direction) {
        if (isCutAway()) {
            return Optional.empty();
        }
        Affine toOwn = thing.transform().toAffine().inverse();
        return parts.stream()
                .map(part -> new Hit(
                        thing.id(), part.name(), part.rays().distance(toOwn.point(origin), toOwn.direction(direction))))
                .filter(hit -> Double.isFinite(hit.distance()))
                .min(Hit.NEAREST);
    }

    /** The corners of the box round the lower part of the thing, where it stands. */
    List<Vec3> corners() {
        return base.corners().stream().map(thing.transform().toAffine()::point).toList();
    }

    boolean showsLand() {
        return showsLand;
    }

    boolean isCutAway() {
        return opacity < 0.5;
    }

    boolean standsOnFloor() {
        return bounds.min().y() < FLAT && bounds.max().y() >= FLAT;
    }

    boolean isTable() {
        return thing.isTable();
    }

    /** Whether it is a solid, square-set slab on the floor, and so hides all the floor inside its box. */
    boolean isRug() {
        Vec3 turn = thing.transform().rotation();
        return thing.shape() instanceof Primitive primitive
                && primitive.kind() == Primitive.Kind.CUBE
                && bounds.max().y() < FLAT
                && turn.x() == 0
                && turn.z() == 0
                && turn.y() % 90 == 0
                && isOpaque();
    }

    boolean isOpaque() {
        return opacity == 1 && parts.stream().allMatch(part -> materials.isOpaque(part.finishOn(thing)));
    }

    boolean isTableLamp() {
        return LampKind.of(thing).isPresent();
    }

    Thing thing() {
        return thing;
    }

    List<Part> parts() {
        return parts;
    }

    Node node() {
        return node;
    }

    Bounds bounds() {
        return bounds;
    }

    BoundingBox box() {
        return box;
    }

    private boolean isTableTop(Part part) {
        return isTable() && !part.name().equals(TablePart.FRAME.key());
    }

    private boolean isCoarse(MeshData mesh) {
        Vec3 size = bounds.size();
        double boxArea = 2 * (size.x() * size.y() + size.y() * size.z() + size.z() * size.x());
        return boxArea / mesh.triangleCount() > COARSE_AREA;
    }

    /** A plant shades the floor round its pot, and not round its leaves. A sample of the vertices is enough. */
    private static Bounds baseOf(List<Part> parts, Bounds whole) {
        double waist = whole.min().y() + whole.size().y() / 3;
        return parts.stream()
                .map(Part::mesh)
                .flatMap(mesh -> IntStream.iterate(
                                0, i -> i < mesh.vertexCount(), i -> i + 1 + mesh.vertexCount() / SAMPLES)
                        .mapToObj(mesh::position))
                .filter(point -> point.y() <= waist)
                .map(Bounds::at)
                .reduce(Bounds::union)
                .orElse(whole);
    }

    private static Vec3 glowOf(Thing thing) {
        var light = thing.light();
        if (light == null) {
            return Vec3.ONE;
        }
        return Vectors.channels(light.colour()).times(light.on() ? Math.min(1, 2 * Math.sqrt(light.intensity())) : 0);
    }

    private static void add(Set<Trait> traits, Trait trait, boolean applies) {
        if (applies) {
            traits.add(trait);
        }
    }
}
