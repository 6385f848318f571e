package baize.effects;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.FastMath;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial.CullHint;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.VertexBuffer.Usage;
import com.jme3.shader.VarType;
import java.nio.FloatBuffer;
import java.util.List;

/**
 * The shadows that one light casts of spheres and rods onto the cloth, in one draw. Each caster is a single flat
 * outline that faces the light, so none can overlap itself; the GPU flattens it with the shadow matrix.
 */
public final class ProjectedShadows {
    private static final int MAX_CASTERS = 80;
    private static final int ROD_PIECES = 8;
    private static final int[] QUAD = {0, 1, 2, 0, 2, 3};

    /** How fast an edge softens with the caster's height: the angular radius of a lamp, in radians. */
    private static final float SPREAD = 0.075f;

    /** The half-width of the sharpest edge, as a share of the caster's radius. */
    private static final float SHARPEST = 0.13f;

    private final Geometry geometry = new Geometry("Projected shadows", new Mesh());
    private final FloatBuffer positions;
    private final FloatBuffer outlines;
    private ShadowProjection projection = ShadowProjection.ontoLevel(0, Vector4f.UNIT_Y);

    /**
     * A level rectangle centred on the origin, mirrored about both axes.
     *
     * @param holes two ellipses in the positive quarter, each as its centre and the matrix that makes it a unit circle
     */
    public record Receiver(Vector2f halfSize, List<Vector4f> holes) {}

    public ProjectedShadows(AssetManager assets) {
        int[] indices = new int[QUAD.length * MAX_CASTERS];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = i / QUAD.length * 4 + QUAD[i % QUAD.length];
        }
        Mesh mesh = geometry.getMesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, new float[12 * MAX_CASTERS]);
        mesh.setBuffer(VertexBuffer.Type.TexCoord, 4, new float[16 * MAX_CASTERS]);
        mesh.setBuffer(VertexBuffer.Type.Index, 3, indices);
        mesh.getBuffer(VertexBuffer.Type.Position).setUsage(Usage.Stream);
        mesh.getBuffer(VertexBuffer.Type.TexCoord).setUsage(Usage.Stream);
        positions = mesh.getFloatBuffer(VertexBuffer.Type.Position);
        outlines = mesh.getFloatBuffer(VertexBuffer.Type.TexCoord);
        geometry.setMaterial(new Material(assets, "effects/shaders/projected-shadow.j3md"));
        geometry.setCullHint(CullHint.Always);
    }

    /** To be drawn after the receiver. It ignores its own transform. */
    public Geometry geometry() {
        return geometry;
    }

    /** Starts this frame's list of casters. */
    public void begin(ShadowProjection value, Receiver receiver) {
        projection = value;
        Material material = geometry.getMaterial();
        material.setMatrix4("Projection", value.matrix());
        material.setVector2("Receiver", receiver.halfSize());
        material.setParam("Holes", VarType.Vector4Array, receiver.holes().toArray(Vector4f[]::new));
        positions.clear();
        outlines.clear();
    }

    /** Adds a ball, whose shadow takes {@code darkness}, from 0 to 1, of the receiver's brightness. */
    public void addSphere(Vector3f centre, float radius, float darkness) {
        addDisc(centre, radius, softness(centre, radius), darkness);
    }

    /** Adds a disc that faces the light and fades over {@code softness} of its radius, each side of its edge. */
    public void addDisc(Vector3f centre, float radius, float softness, float darkness) {
        if (!positions.hasRemaining() || projection.project(centre).isEmpty()) {
            return;
        }
        Vector3f towards = projection.towardsLight(centre);
        Vector3f across = perpendicular(towards, Vector3f.UNIT_X).multLocal(radius);
        Vector3f along = towards.cross(across);
        float reach = 1 + softness;
        for (int corner = 0; corner < 4; corner++) {
            float u = corner == 1 || corner == 2 ? reach : -reach;
            float v = corner >= 2 ? reach : -reach;
            put(centre.add(across.mult(u)).addLocal(along.mult(v)), u, v, softness, darkness);
        }
    }

    /** Adds firelight, which fades from its middle to twice {@code radius}. */
    public void addGlow(Vector3f centre, float radius, float strength) {
        addDisc(centre, radius, 1, -strength);
    }

    /** Adds a tapered rod with a round tip, such as the cue. Its shadow widens and pales as it leaves the cloth. */
    public void addRod(Vector3f tip, float tipRadius, Vector3f butt, float buttRadius, float darkness) {
        if (positions.remaining() < 12 * (ROD_PIECES + 1)) {
            return;
        }
        Vector3f axis = butt.subtract(tip);
        Vector3f across = perpendicular(projection.towardsLight(tip), axis);
        float rounding = tipRadius / axis.length();
        // The first piece is the end cap, whose outline also curves along the rod.
        for (int piece = -1; piece < ROD_PIECES; piece++) {
            for (int corner = 0; corner < 4; corner++) {
                int end = corner < 2 ? piece : piece + 1;
                float even = Math.max(0, end) / (float) ROD_PIECES;
                float share = FastMath.interpolateLinear(even * even, rounding, 1);
                Vector3f middle = tip.add(axis.mult(share));
                float radius = FastMath.interpolateLinear(share, tipRadius, buttRadius);
                float blur = SHARPEST * radius + SPREAD * Math.max(0, heightOf(middle));
                float width = Math.max(radius, blur);
                float reach = 1 + blur / width;
                float u = corner == 1 || corner == 2 ? reach : -reach;
                float v = end < 0 ? -reach : 0;
                Vector3f point = middle.add(across.mult(u * width))
                        .addLocal(axis.normalize().multLocal(v * width));
                put(point, u, v, blur / width, darkness * radius / width);
            }
        }
    }

    /** Shows the casters added since {@link #begin}. */
    public void end() {
        boolean any = positions.position() > 0 && projection.casts();
        geometry.setCullHint(any ? CullHint.Never : CullHint.Always);
        // The unused quads collapse to a point.
        while (positions.hasRemaining()) {
            positions.put(0);
        }
        geometry.getMesh().getBuffer(VertexBuffer.Type.Position).updateData(positions.clear());
        geometry.getMesh().getBuffer(VertexBuffer.Type.TexCoord).updateData(outlines.clear());
    }

    private float softness(Vector3f point, float radius) {
        return FastMath.clamp(SHARPEST + SPREAD * heightOf(point) / radius, SHARPEST, 1);
    }

    private float heightOf(Vector3f point) {
        return projection.plane().dot(new Vector4f(point.x, point.y, point.z, 1));
    }

    private void put(Vector3f point, float u, float v, float softness, float darkness) {
        positions.put(point.x).put(point.y).put(point.z);
        outlines.put(u).put(v).put(softness).put(darkness);
    }

    private static Vector3f perpendicular(Vector3f direction, Vector3f other) {
        Vector3f across = direction.cross(other);
        return (across.lengthSquared() > 1e-8f ? across : direction.cross(Vector3f.UNIT_Y)).normalizeLocal();
    }
}
