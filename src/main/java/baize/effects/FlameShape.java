package baize.effects;

import com.jme3.effect.shapes.EmitterShape;
import com.jme3.export.JmeExporter;
import com.jme3.export.JmeImporter;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.util.clone.Cloner;
import java.io.IOException;

/** Where a flame's particles are born: a hemisphere round a ball at the origin, with a cone on top of it. */
final class FlameShape implements EmitterShape {
    private float radius;

    /** For the engine's importer. */
    public FlameShape() {}

    public FlameShape(float ballRadius) {
        radius = ballRadius;
    }

    boolean contains(Vector3f point) {
        float outer = radius + margin();
        float distance = FastMath.sqrt(point.x * point.x + point.z * point.z);
        return distance <= outer
                && Math.abs(point.z) <= margin() + FastMath.sqrt(Math.max(0, radius * radius - point.x * point.x))
                && point.y >= -FastMath.sqrt(outer * outer - distance * distance)
                && point.y <= 2 * (outer - distance);
    }

    /** Uniform over the volume: points of its box are drawn until one is inside. */
    @Override
    public void getRandomPoint(Vector3f store) {
        float outer = radius + margin();
        do {
            store.set(between(-outer, outer), between(-outer, 2 * outer), between(-outer, outer));
        } while (!contains(store));
    }

    @Override
    public void getRandomPointAndNormal(Vector3f store, Vector3f normal) {
        getRandomPoint(store);
        normal.set(store).normalizeLocal();
    }

    @Override
    public FlameShape deepClone() {
        return new FlameShape(radius);
    }

    @Override
    public Object jmeClone() {
        return deepClone();
    }

    @Override
    public void cloneFields(Cloner cloner, Object original) {
        // A radius is all there is.
    }

    @Override
    public void write(JmeExporter exporter) throws IOException {
        exporter.getCapsule(this).write(radius, "radius", 0);
    }

    @Override
    public void read(JmeImporter importer) throws IOException {
        radius = importer.getCapsule(this).readFloat("radius", 0);
    }

    static float between(float low, float high) {
        return low + (high - low) * FastMath.nextRandomFloat();
    }

    private float margin() {
        return radius / 2;
    }
}
