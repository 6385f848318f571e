package baize.gltf;

import baize.gltf.Accessor.Use;
import baize.mesh.Affine;
import baize.mesh.MeshData;
import baize.mesh.Vec3;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.mesh.IndexBuffer;
import com.jme3.util.BufferUtils;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads the triangles of a file's primitives, in their rest pose. */
final class Shapes {
    private static final int TRIANGLES = 4;
    private static final int FAN = 6;
    private static final int JOINTS_A_VERTEX = 4;

    private final Document document;
    private final NodeTree tree;
    private final PrimitiveLoader loader = new PrimitiveLoader();
    private final Allowance elementsRead = new Allowance(500_000_000, "accessor elements");
    private final Allowance posing = new Allowance(2_000_000, "joints and morph targets, counting every copy");

    Shapes(Document document, NodeTree tree) {
        this.document = document;
        this.tree = tree;
    }

    /** As the file claims, without reading a buffer. Points and lines have none. */
    static int triangleCount(Element primitive) {
        int mode = primitive.get("mode").count(TRIANGLES);
        if (mode > FAN) {
            throw primitive.get("mode").refusal("expected a mode from 0 to " + FAN);
        }
        Element positions = primitive.get("attributes").get("POSITION");
        if (mode < TRIANGLES || !positions.exists()) {
            return 0;
        }
        Element corners = primitive.has("indices") ? primitive.get("indices") : positions;
        int count = corners.in("accessors").get("count").count();
        return mode == TRIANGLES ? count / 3 : Math.max(0, count - 2);
    }

    /** Whether a node's own joints or weights shape its mesh. */
    static boolean isPosed(Element node) {
        return node.has("skin") || node.has("weights");
    }

    /**
     * A primitive of the mesh at {@code node}: in the node's frame or, if it is skinned, in the scene's. Normals that
     * the file leaves out are zero, and then no two triangles share a vertex.
     */
    MeshData read(Element node, Element primitive, @Nullable MapPlacement mapping) throws IOException {
        Map<String, Accessor> lists = listsOf(node, primitive, mapping);
        Mesh mesh = loader.load(primitive.get("mode").count(TRIANGLES), lists);
        int vertices = mesh.getVertexCount();
        float[] positions = floats(mesh, VertexBuffer.Type.Position, new float[0]);
        float[] normals = floats(mesh, VertexBuffer.Type.Normal, new float[positions.length]);
        morph(node, primitive, "POSITION", positions);
        if (lists.containsKey("NORMAL")) {
            morph(node, primitive, "NORMAL", normals);
        }
        if (lists.containsKey("JOINTS_0")) {
            skin(node.get("skin").in("skins"), mesh, positions, normals);
        }
        IndexBuffer corners = mesh.getIndicesAsList();
        int[] indices = new int[3 * triangleCount(primitive)];
        int[] sources = new int[indices.length];
        // One more than each vertex's number among those that are used.
        int[] numbers = new int[vertices];
        boolean flat = !lists.containsKey("NORMAL");
        int used = 0;
        for (int i = 0; i < indices.length; i++) {
            int vertex = corners.get(i);
            if (vertex < 0 || vertex >= vertices) {
                throw primitive.refusal(
                        "index " + Integer.toUnsignedString(vertex) + " is past its " + vertices + " vertices");
            }
            if (flat || numbers[vertex] == 0) {
                sources[used++] = vertex;
                numbers[vertex] = used;
            }
            indices[i] = numbers[vertex] - 1;
        }
        int[] kept = Arrays.copyOf(sources, used);
        float[] uvs = pick(floats(mesh, VertexBuffer.Type.TexCoord, new float[2 * vertices]), 2, 2, kept);
        if (mapping != null) {
            mapping.applyTo(uvs);
        }
        return new MeshData(pick(positions, 3, 3, kept), pick(normals, 3, 3, kept), uvs, colours(mesh, kept), indices);
    }

    /** The values of the accessor whose number is {@code reference}. */
    float[] floats(Element reference, Use use) throws IOException {
        return accessor(reference, use).floats();
    }

    private Map<String, Accessor> listsOf(Element node, Element primitive, @Nullable MapPlacement mapping) {
        Element attributes = primitive.get("attributes");
        if (primitive.extension(Extensions.DRACO).exists()
                && !attributes.get("POSITION").in("accessors").has("bufferView")) {
            throw Extensions.refusal(primitive, List.of(Extensions.DRACO));
        }
        Accessor positions = accessor(attributes.get("POSITION"), Use.POINTS);
        Map<String, Accessor> lists = new LinkedHashMap<>(Map.of("POSITION", positions));
        Map<String, Use> wanted = new TreeMap<>(Map.of("NORMAL", Use.POINTS, "COLOR_0", Use.COLOURS));
        wanted.keySet().removeIf(name -> !attributes.has(name));
        if (mapping != null && attributes.has("TEXCOORD_" + mapping.set())) {
            wanted.put("TEXCOORD_" + mapping.set(), Use.TEX_COORDS);
        }
        for (int set = 0; node.has("skin") && attributes.has("JOINTS_" + set); set++) {
            posing.spend(primitive, JOINTS_A_VERTEX);
            wanted.put("JOINTS_" + set, Use.JOINTS);
            wanted.put("WEIGHTS_" + set, Use.FOURS);
        }
        wanted.forEach((name, use) -> {
            Accessor list = accessor(attributes.get(name), use);
            if (list.count() != positions.count()) {
                throw attributes
                        .get(name)
                        .refusal("it has " + list.count() + " elements for " + positions.count() + " vertices");
            }
            lists.put(use == Use.TEX_COORDS ? "TEXCOORD_0" : name, list);
        });
        if (primitive.has("indices")) {
            lists.put(PrimitiveLoader.INDICES, accessor(primitive.get("indices"), Use.INDICES));
        }
        return lists;
    }

    private Accessor accessor(Element reference, Use use) {
        Accessor accessor = Accessor.of(document, reference, use);
        elementsRead.spend(reference, accessor.count());
        document.advance(0);
        return accessor;
    }

    /** Adds the targets that have a weight at rest. The others are not read, and so may be sparse. */
    private void morph(Element node, Element primitive, String attribute, float[] values) throws IOException {
        List<Element> weights = (node.has("weights") ? node : node.get("mesh").in("meshes"))
                .get("weights")
                .items();
        List<Element> targets = primitive.get("targets").items();
        posing.spend(primitive, Math.max(weights.size(), targets.size()));
        for (Element target : targets) {
            double weight = target.index() < weights.size()
                    ? weights.get(target.index()).number(0)
                    : 0;
            if (weight != 0 && target.has(attribute)) {
                float[] changes = floats(target.get(attribute), Use.POINTS);
                if (changes.length != values.length) {
                    throw target.refusal("it has another number of vertices than its primitive");
                }
                for (int i = 0; i < values.length; i++) {
                    values[i] += (float) (weight * changes[i]);
                }
            }
        }
    }

    private void skin(Element skin, Mesh mesh, float[] positions, float[] normals) throws IOException {
        Affine[] poses = posesOf(skin);
        IndexBuffer joints = IndexBuffer.wrapIndexBuffer(
                mesh.getBuffer(VertexBuffer.Type.BoneIndex).getData());
        FloatBuffer weights = mesh.getFloatBuffer(VertexBuffer.Type.BoneWeight);
        for (int vertex = 0; vertex < positions.length / 3; vertex++) {
            Vec3 position = Vec3.ZERO;
            Vec3 normal = Vec3.ZERO;
            double total = 0;
            for (int i = JOINTS_A_VERTEX * vertex; i < JOINTS_A_VERTEX * (vertex + 1); i++) {
                float weight = weights.get(i);
                if (weight > 0) {
                    if (joints.get(i) >= poses.length) {
                        throw skin.refusal("a vertex names joint " + joints.get(i) + " of its " + poses.length);
                    }
                    Affine pose = poses[joints.get(i)];
                    position =
                            position.plus(pose.point(Vec3.of(positions, vertex)).times(weight));
                    normal =
                            normal.plus(pose.direction(Vec3.of(normals, vertex)).times(weight));
                    total += weight;
                }
            }
            if (total > 0) {
                position.times(1 / total).store(positions, vertex);
                normal.store(normals, vertex);
            }
        }
    }

    /** For each joint, the way from the mesh as it was bound to the scene. */
    private Affine[] posesOf(Element skin) throws IOException {
        List<Element> joints = skin.get("joints").items();
        posing.spend(skin, joints.size());
        Affine[] poses =
                joints.stream().map(joint -> tree.placeOf(joint.in("nodes"))).toArray(Affine[]::new);
        if (skin.has("inverseBindMatrices")) {
            float[] unbinding = floats(skin.get("inverseBindMatrices"), Use.MATRICES);
            if (unbinding.length / 16 < poses.length) {
                throw skin.refusal("it has fewer matrices than joints");
            }
            Arrays.setAll(
                    poses,
                    joint -> NodeTree.matrix(i -> unbinding[i], 16 * joint).then(poses[joint]));
        }
        return poses;
    }

    private static float @Nullable [] colours(Mesh mesh, int[] kept) {
        VertexBuffer buffer = mesh.getBuffer(VertexBuffer.Type.Color);
        if (buffer == null) {
            return null;
        }
        float[] colours = pick(floats(mesh, VertexBuffer.Type.Color, new float[0]), buffer.getNumComponents(), 3, kept);
        for (int i = 0; i < colours.length; i++) {
            colours[i] = Looks.toSrgb(colours[i]);
        }
        return colours;
    }

    private static float[] floats(Mesh mesh, VertexBuffer.Type type, float[] otherwise) {
        FloatBuffer buffer = mesh.getFloatBuffer(type);
        return buffer == null ? otherwise : BufferUtils.getFloatArray(buffer);
    }

    /** The first {@code width} of the {@code stride} values of each vertex in {@code kept}. */
    private static float[] pick(float[] values, int stride, int width, int[] kept) {
        float[] picked = new float[width * kept.length];
        for (int i = 0; i < kept.length; i++) {
            System.arraycopy(values, stride * kept[i], picked, width * i, width);
        }
        return picked;
    }
}
