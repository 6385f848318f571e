package baize.hall.editor;

import baize.hall.HallAssets;
import baize.hall.HallTable;
import baize.hall.Part;
import baize.hall.Placed;
import baize.hall.Room;
import baize.hall.Shape;
import baize.hall.Thing;
import baize.mesh.Affine;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** How large things are, and where a ray meets them. It remembers each shape, since the assets mesh a primitive anew. */
final class ThingGeometry {
    private final HallAssets assets;
    private final Map<Shape, Bounds> boxes = new WeakHashMap<>();
    private final Map<Shape, List<Part>> parts = new WeakHashMap<>();
    private Bounds tableBox = Room.TABLE;
    private List<Part> tableParts = List.of();

    ThingGeometry(HallAssets assets) {
        this.assets = assets;
    }

    /** Tells it which table now stands in the hall. */
    void setTable(HallTable table) {
        tableParts = table.parts();
        tableBox = HallAssets.boundsOf(tableParts);
    }

    /** The box round a thing before it is transformed; a point for a bare light. */
    Bounds localBounds(Thing thing) {
        if (thing.isTable()) {
            return tableBox;
        }
        Shape shape = thing.shape();
        return shape == null ? Bounds.at(Vec3.ZERO) : boxes.computeIfAbsent(shape, assets::bounds);
    }

    Bounds worldBounds(Thing thing) {
        return localBounds(thing).transformed(thing.transform().toAffine());
    }

    /** The box round one or more things. */
    Bounds worldBounds(List<Thing> things) {
        return things.stream().map(this::worldBounds).reduce(Bounds::union).orElseThrow();
    }

    Placed placed(Thing thing) {
        return new Placed(thing, worldBounds(thing));
    }

    /** Metres along a ray with a unit direction to the thing's surface, or infinity. */
    double distance(Thing thing, Vec3 origin, Vec3 direction) {
        Shape shape = thing.shape();
        Affine toOwn = thing.transform().toAffine().inverse();
        Vec3 from = toOwn.point(origin);
        Vec3 way = toOwn.direction(direction);
        Bounds box = localBounds(thing);
        double miss = box.centre().minus(from).cross(way.unit()).length();
        if (shape == null || miss > box.size().length() / 2) {
            return Double.POSITIVE_INFINITY;
        }
        return (thing.isTable() ? tableParts : parts.computeIfAbsent(shape, assets::parts))
                .stream()
                        .mapToDouble(part -> part.rays().distance(from, way))
                        .min()
                        .orElse(Double.POSITIVE_INFINITY);
    }
}
