package baize.ui;

import com.jme3.collision.Collidable;
import com.jme3.collision.CollisionResults;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Flat shapes with smooth edges, gathered into one mesh and so one draw call. UI units, y up; later shapes lie on top. */
public final class ShapeBatch {
    /** Half the width over which an edge fades. */
    private static final float FEATHER = 0.4f;

    /** For a quarter circle. Growing with the root of the radius, they stay within an eighth of a unit of it. */
    private static final double STEPS_AT_RADIUS_ONE = 1.6;

    private final List<Vector3f> positions = new ArrayList<>();
    private final List<ColorRGBA> colours = new ArrayList<>();
    private final List<Integer> indices = new ArrayList<>();

    /** An empty geometry for {@link #drawInto}. */
    public static Geometry newGeometry() {
        Geometry geometry = new Geometry("shapes", new Mesh()) {
            /** Its box is close enough for the pointer, and spares a collision tree after every redraw. */
            @Override
            public int collideWith(Collidable other, CollisionResults results) {
                CollisionResults hits = new CollisionResults();
                if (getLocalCullHint() == CullHint.Always || getWorldBound().collideWith(other, hits) == 0) {
                    return 0;
                }
                hits.getClosestCollision().setGeometry(this);
                results.addCollision(hits.getClosestCollision());
                return 1;
            }
        };
        geometry.setMaterial(Theme.shapeMaterial());
        new ShapeBatch().drawInto(geometry);
        return geometry;
    }

    /** A rounded rectangle whose lower left corner is (x, y). */
    public ShapeBatch rectangle(float x, float y, float width, float height, float radius, ColorRGBA colour) {
        return polygon(rounded(x, y, width, height, radius), colour);
    }

    /** The inside edge of a rounded rectangle. */
    public ShapeBatch frame(
            float x, float y, float width, float height, float radius, float thickness, ColorRGBA colour) {
        List<Vector2f> outline = rounded(x, y, width, height, radius);
        int outer = loop(outline, -FEATHER, faded(colour));
        loop(outline, FEATHER, colour);
        loop(outline, Math.max(FEATHER, thickness - FEATHER), colour);
        loop(outline, thickness + FEATHER, faded(colour));
        for (int band = 0; band < 3; band++) {
            join(outer + band * outline.size(), outline.size());
        }
        return this;
    }

    public ShapeBatch disc(float x, float y, float radius, ColorRGBA colour) {
        return rectangle(x - radius, y - radius, 2 * radius, 2 * radius, radius, colour);
    }

    public ShapeBatch ring(float x, float y, float radius, float thickness, ColorRGBA colour) {
        return frame(x - radius, y - radius, 2 * radius, 2 * radius, radius, thickness, colour);
    }

    /** A stroke with round ends. */
    public ShapeBatch line(float x0, float y0, float x1, float y1, float thickness, ColorRGBA colour) {
        Vector2f along = new Vector2f(x1 - x0, y1 - y0);
        float half = thickness / 2;
        List<Vector2f> outline = rounded(-half, -half, along.length() + thickness, thickness, half);
        for (Vector2f point : outline) {
            point.rotateAroundOrigin(along.getAngle(), false);
            point.addLocal(x0, y0);
        }
        return polygon(outline, colour);
    }

    /** A convex polygon with its corners anticlockwise. */
    public ShapeBatch polygon(List<Vector2f> corners, ColorRGBA colour) {
        int outer = loop(corners, -FEATHER, faded(colour));
        int inner = loop(corners, FEATHER, colour);
        join(outer, corners.size());
        fillBetween(inner, inner + corners.size() - 1);
        return this;
    }

    /** Replaces what {@code geometry} shows. */
    public void drawInto(Geometry geometry) {
        fill(
                geometry,
                positions,
                colours,
                indices.stream().mapToInt(Integer::intValue).toArray());
    }

    static void fill(Geometry geometry, List<Vector3f> positions, List<ColorRGBA> colours, int[] indices) {
        Mesh mesh = geometry.getMesh();
        mesh.setBuffer(
                VertexBuffer.Type.Position, 3, BufferUtils.createFloatBuffer(positions.toArray(Vector3f[]::new)));
        mesh.setBuffer(VertexBuffer.Type.Color, 4, BufferUtils.createFloatBuffer(colours.toArray(ColorRGBA[]::new)));
        mesh.setBuffer(VertexBuffer.Type.Index, 3, indices);
        mesh.clearCollisionData();
        geometry.updateModelBound();
        geometry.setCullHint(indices.length == 0 ? Spatial.CullHint.Always : Spatial.CullHint.Inherit);
    }

    private static List<Vector2f> rounded(float x, float y, float width, float height, float wantedRadius) {
        float radius = Math.min(wantedRadius, Math.min(width, height) / 2);
        int steps = radius <= 0 ? 0 : Math.min(16, (int) Math.ceil(STEPS_AT_RADIUS_ONE * Math.sqrt(radius)));
        List<Vector2f> outline = new ArrayList<>();
        for (int corner = 0; corner < 4; corner++) {
            float centreX = corner == 0 || corner == 3 ? x + width - radius : x + radius;
            float centreY = corner < 2 ? y + height - radius : y + radius;
            for (int step = 0; step <= steps; step++) {
                float angle = (corner + step / (float) Math.max(1, steps)) * FastMath.HALF_PI;
                outline.add(
                        new Vector2f(centreX + radius * FastMath.cos(angle), centreY + radius * FastMath.sin(angle)));
            }
        }
        return outline;
    }

    /** Adds the outline moved inward by {@code inset}, and returns its first vertex. */
    private int loop(List<Vector2f> outline, float inset, ColorRGBA colour) {
        int first = positions.size();
        int count = outline.size();
        for (int i = 0; i < count; i++) {
            Vector2f point = outline.get(i);
            Vector2f tangent = direction(outline.get((i + count - 1) % count), point)
                    .addLocal(direction(point, outline.get((i + 1) % count)))
                    .normalizeLocal();
            positions.add(new Vector3f(point.x - tangent.y * inset, point.y + tangent.x * inset, 0));
            colours.add(colour);
        }
        return first;
    }

    /** Zero where two arcs of a circle meet in one point. */
    private static Vector2f direction(Vector2f from, Vector2f to) {
        Vector2f step = to.subtract(from);
        return step.lengthSquared() < 1e-6f ? step.zero() : step.normalizeLocal();
    }

    /** Fills an arc of a loop up to its chord, by halves. A fan would be all slivers, which are slow in software. */
    private void fillBetween(int first, int last) {
        if (last - first > 1) {
            int middle = (first + last) / 2;
            Collections.addAll(indices, first, middle, last);
            fillBetween(first, middle);
            fillBetween(middle, last);
        }
    }

    /** Fills the band between the loop at {@code first} and the next one. */
    private void join(int first, int count) {
        for (int i = 0; i < count; i++) {
            int a = first + i;
            int b = first + (i + 1) % count;
            Collections.addAll(indices, a, b, b + count, a, b + count, a + count);
        }
    }

    private static ColorRGBA faded(ColorRGBA colour) {
        return colour.clone().setAlpha(0);
    }
}
