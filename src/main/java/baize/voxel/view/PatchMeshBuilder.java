package baize.voxel.view;

import baize.mesh.Vec3;
import baize.voxel.world.Face;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Gathers four-cornered patches for the land's shader. It fills plain arrays, so that a worker can do it. */
final class PatchMeshBuilder {
    private static final int FULL = 127;

    record Patch(SurfaceLook look, Vec3 normal, List<Corner> corners) {}

    record Corner(Vec3 place, double u, double v, double brightness) {
        Corner towards(Corner other, double share) {
            return new Corner(
                    place.towards(other.place, share),
                    u + (other.u - u) * share,
                    v + (other.v - v) * share,
                    brightness + (other.brightness - brightness) * share);
        }
    }

    private int corners;
    private float[] positions = new float[0];
    private float[] texCoords = new float[0];
    private byte[] normals = new byte[0];
    private byte[] outwards = new byte[0];
    private byte[] colours = new byte[0];

    private SurfaceLook coat = SurfaceLook.of(Tile.PAINT);
    private Vec3 normal = Vec3.UP;

    PatchMeshBuilder(int expectedPatches) {
        reserve(4 * Math.max(1, expectedPatches));
    }

    /** Starts a patch. Four corners must follow, anticlockwise; it is split along the diagonal from the first. */
    void begin(SurfaceLook patchCoat, Vec3 patchNormal) {
        coat = patchCoat;
        normal = patchNormal;
        if (3 * corners == positions.length) {
            reserve(2 * corners);
        }
    }

    /** On a block's face, {@code outward} is the diagonal that ends at this corner, in whole blocks. Elsewhere it is zero. */
    void corner(Vec3 place, double u, double v, Vec3 outward, double brightness) {
        store(positions, place.x(), place.y(), place.z());
        store(texCoords, u, v, coat.tile().layer());
        store(normals, normal.times(FULL), (int) (coat.radiance() * FULL));
        store(outwards, outward, 0);
        for (int channel = 0; channel < 3; channel++) {
            colours[4 * corners + channel] = (byte) (coat.tint() >> (16 - 8 * channel));
        }
        colours[4 * corners + 3] = (byte) (int) (255 * brightness);
        corners++;
    }

    /** A flat shape on which the tile repeats once a block, with its rows along the first side. */
    void polygon(SurfaceLook shapeCoat, Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
        Vec3 across = b.minus(a).unit();
        Vec3 facing = across.cross(d.minus(a)).unit();
        Vec3 up = facing.cross(across);
        begin(shapeCoat, facing);
        for (Vec3 place : new Vec3[] {a, b, c, d}) {
            corner(place, place.dot(across), place.dot(up), Vec3.ZERO, 1);
        }
    }

    /** A rectangle that shows its tile once, lit as if it faced {@code facing}. */
    void picture(SurfaceLook pictureCoat, Vec3 lowerLeft, Vec3 across, Vec3 up, Vec3 facing) {
        // Just inside the tile, whose opposite edge would otherwise wrap into view.
        double low = 0.01;
        double high = 0.99;
        begin(pictureCoat, facing);
        corner(lowerLeft, low, low, Vec3.ZERO, 1);
        corner(lowerLeft.plus(across), high, low, Vec3.ZERO, 1);
        corner(lowerLeft.plus(across).plus(up), high, high, Vec3.ZERO, 1);
        corner(lowerLeft.plus(up), low, high, Vec3.ZERO, 1);
    }

    /** A slanted box: its edges from {@code origin} must be right-handed, like x, y and z. */
    void beam(SurfaceLook beamCoat, Vec3 origin, Vec3 x, Vec3 y, Vec3 z) {
        Vec3 far = origin.plus(x).plus(y).plus(z);
        side(beamCoat, origin.plus(z), x, y);
        side(beamCoat, origin.plus(x), x.times(-1), y);
        side(beamCoat, origin, z, y);
        side(beamCoat, far.minus(y), z.times(-1), y);
        side(beamCoat, far.minus(x), x, z.times(-1));
        side(beamCoat, origin, x, z);
    }

    /** An upright box between two opposite corners. */
    void box(SurfaceLook boxCoat, Vec3 a, Vec3 b) {
        beam(
                boxCoat,
                new Vec3(Math.min(a.x(), b.x()), Math.min(a.y(), b.y()), Math.min(a.z(), b.z())),
                Face.EAST.normal().times(Math.abs(a.x() - b.x())),
                Face.UP.normal().times(Math.abs(a.y() - b.y())),
                Face.SOUTH.normal().times(Math.abs(a.z() - b.z())));
    }

    void move(Vec3 offset) {
        for (int i = 0; i < corners; i++) {
            positions[3 * i] += (float) offset.x();
            positions[3 * i + 1] += (float) offset.y();
            positions[3 * i + 2] += (float) offset.z();
        }
    }

    int patchCount() {
        return corners / 4;
    }

    /** A patch as it was added. */
    Patch patch(int index) {
        int first = 4 * index;
        int tint = 0;
        for (int channel = 0; channel < 3; channel++) {
            tint = (tint << 8) | Byte.toUnsignedInt(colours[4 * first + channel]);
        }
        var look = new SurfaceLook(
                Tile.inLayer((int) texCoords[3 * first + 2]), tint, normals[4 * first + 3] / (double) FULL);
        Vec3 facing = new Vec3(normals[4 * first], normals[4 * first + 1], normals[4 * first + 2]).unit();
        List<Corner> four = new ArrayList<>();
        for (int i = first; i < first + 4; i++) {
            four.add(new Corner(
                    Vec3.of(positions, i),
                    texCoords[3 * i],
                    texCoords[3 * i + 1],
                    Byte.toUnsignedInt(colours[4 * i + 3]) / 255.0));
        }
        return new Patch(look, facing, four);
    }

    /** The caller owns the mesh's direct buffers. */
    Mesh toMesh() {
        int[] indices = new int[6 * patchCount()];
        for (int i = 0; i < indices.length; i++) {
            // 0 1 2, then 2 3 0.
            indices[i] = i / 6 * 4 + (i % 6 - i % 6 / 3) % 4;
        }
        Mesh mesh = new Mesh();
        mesh.setBuffer(
                VertexBuffer.Type.Position,
                3,
                BufferUtils.createFloatBuffer(3 * corners)
                        .put(positions, 0, 3 * corners)
                        .flip());
        mesh.setBuffer(
                VertexBuffer.Type.TexCoord,
                3,
                BufferUtils.createFloatBuffer(3 * corners)
                        .put(texCoords, 0, 3 * corners)
                        .flip());
        setBytes(mesh, VertexBuffer.Type.Normal, VertexBuffer.Format.Byte, normals);
        setBytes(mesh, VertexBuffer.Type.Tangent, VertexBuffer.Format.Byte, outwards);
        setBytes(mesh, VertexBuffer.Type.Color, VertexBuffer.Format.UnsignedByte, colours);
        mesh.setBuffer(VertexBuffer.Type.Index, 3, indices);
        mesh.setStatic();
        mesh.updateBound();
        return mesh;
    }

    private void side(SurfaceLook sideCoat, Vec3 corner, Vec3 across, Vec3 up) {
        polygon(sideCoat, corner, corner.plus(across), corner.plus(across).plus(up), corner.plus(up));
    }

    private void setBytes(Mesh mesh, VertexBuffer.Type type, VertexBuffer.Format format, byte[] bytes) {
        ByteBuffer buffer = BufferUtils.createByteBuffer(4 * corners)
                .put(bytes, 0, 4 * corners)
                .flip();
        mesh.setBuffer(type, 4, format, buffer);
        mesh.getBuffer(type).setNormalized(type != VertexBuffer.Type.Tangent);
    }

    private void store(float[] triples, double x, double y, double z) {
        triples[3 * corners] = (float) x;
        triples[3 * corners + 1] = (float) y;
        triples[3 * corners + 2] = (float) z;
    }

    private void store(byte[] fours, Vec3 direction, int w) {
        fours[4 * corners] = (byte) Math.round(direction.x());
        fours[4 * corners + 1] = (byte) Math.round(direction.y());
        fours[4 * corners + 2] = (byte) Math.round(direction.z());
        fours[4 * corners + 3] = (byte) w;
    }

    private void reserve(int capacity) {
        positions = Arrays.copyOf(positions, 3 * capacity);
        texCoords = Arrays.copyOf(texCoords, 3 * capacity);
        normals = Arrays.copyOf(normals, 4 * capacity);
        outwards = Arrays.copyOf(outwards, 4 * capacity);
        colours = Arrays.copyOf(colours, 4 * capacity);
    }
}
