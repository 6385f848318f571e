package baize.gltf;

import baize.gltf.Accessor.Use;
import baize.mesh.Affine;
import baize.mesh.MeshData;
import baize.mesh.Vec3;
import baize.obj.ObjMesh;
import baize.obj.ObjModel;
import baize.store.UniqueNames;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts a copy of each mesh where the scene's nodes have it. A node becomes an object, with a mesh for each primitive. */
final class Assembly {
    private final Document document;
    private final NodeTree tree;
    private final Shapes shapes;
    private final Looks looks;
    private final UniqueNames names = new UniqueNames();
    private final Map<List<Integer>, MeshData> unposed = new HashMap<>();
    private final List<ObjMesh> meshes = new ArrayList<>();

    Assembly(Document document) {
        this.document = document;
        tree = new NodeTree(document.root());
        shapes = new Shapes(document, tree);
        looks = new Looks(document);
    }

    ModelFile assemble() throws IOException {
        List<Element> nodes =
                tree.shown().stream().filter(node -> node.has("mesh")).toList();
        long triangles = count(nodes);
        if (triangles == 0) {
            throw document.root().refusal("its scene has no triangles, so there is nothing to show");
        }
        for (Element node : nodes) {
            Element mesh = node.get("mesh").in("meshes");
            String name = names.claim(node.name(mesh.name("node " + node.index())));
            List<Affine> instances = instancesOf(node);
            for (Element primitive : mesh.get("primitives").items()) {
                if (Shapes.triangleCount(primitive) == 0) {
                    document.warn(primitive, "points, lines and empty primitives are skipped");
                } else {
                    add(name, node, primitive, instances);
                    document.advance((double) instances.size() * Shapes.triangleCount(primitive) / triangles);
                }
            }
        }
        return new ModelFile(new ObjModel(meshes), looks.oneSided(), document.warnings(), document.files());
    }

    /** Goes by what the file claims, so that one which asks for too much is refused before any buffer is read. */
    private static long count(List<Element> nodes) {
        Allowance places = new Allowance(200_000, "instances");
        Allowance copies = new Allowance(200_000, "primitives, counting every copy");
        Allowance triangles = new Allowance(10_000_000, "triangles, counting every copy");
        long total = 0;
        for (Element node : nodes) {
            long instances = instanceCount(node);
            places.spend(node, instances);
            for (Element primitive :
                    node.get("mesh").in("meshes").get("primitives").items()) {
                copies.spend(node, instances);
                triangles.spend(node, instances * Shapes.triangleCount(primitive));
                total += instances * Shapes.triangleCount(primitive);
            }
        }
        return total;
    }

    private void add(String name, Element node, Element primitive, List<Affine> instances) throws IOException {
        Looks.Look look =
                primitive.has("material") ? looks.of(primitive.get("material").in("materials")) : null;
        MapPlacement mapping = look == null ? null : look.mapping();
        List<Integer> key = List.of(node.get("mesh").count(), primitive.index());
        MeshData shape = Shapes.isPosed(node) ? null : unposed.get(key);
        if (shape == null) {
            shape = shapes.read(node, primitive, mapping);
            if (!Shapes.isPosed(node)) {
                unposed.put(key, shape);
            }
        }
        boolean skinned = node.has("skin") && primitive.get("attributes").has("JOINTS_0");
        for (Affine instance : instances) {
            MeshData placed = shape.transformed(skinned ? instance : instance.then(tree.placeOf(node)));
            ObjMesh mesh = toObj(name, primitive, placed, mapping != null);
            meshes.add(look == null ? mesh : mesh.withMaterial(look.material()));
        }
    }

    private static ObjMesh toObj(String name, Element primitive, MeshData mesh, boolean mapped) {
        float[] colours = mesh.colours();
        try {
            return ObjMesh.of(name, mesh.positions(), mendedNormals(mesh), mesh.indices())
                    .withTexCoords(mapped ? mesh.uvs() : new float[0])
                    .withColours(colours == null ? new float[0] : colours);
        } catch (IllegalArgumentException notFinite) {
            throw primitive.refusal(String.valueOf(notFinite.getMessage()));
        }
    }

    /** A normal that is missing or useless becomes that of its face. */
    private static float[] mendedNormals(MeshData mesh) {
        float[] normals = mesh.normals().clone();
        for (int corner = 0; corner < mesh.indices().length; corner++) {
            int vertex = mesh.indices()[corner];
            if (!isUnit(Vec3.of(normals, vertex))) {
                Vec3 face = mesh.areaOf(corner / 3).unit();
                (isUnit(face) ? face : Vec3.UP).store(normals, vertex);
            }
        }
        return normals;
    }

    private static boolean isUnit(Vec3 normal) {
        return Math.abs(normal.dot(normal) - 1) < 0.01;
    }

    private static int instanceCount(Element node) {
        Element attributes = node.extension(Extensions.INSTANCING).get("attributes");
        return Stream.of("TRANSLATION", "ROTATION", "SCALE")
                .filter(attributes::has)
                .mapToInt(name -> Math.max(
                        1, attributes.get(name).in("accessors").get("count").count()))
                .max()
                .orElse(1);
    }

    /** Where the copies of a node's mesh stand, in its own frame. */
    private List<Affine> instancesOf(Element node) throws IOException {
        Element attributes = node.extension(Extensions.INSTANCING).get("attributes");
        int count = instanceCount(node);
        IntFunction<double[]> scales = perInstance(attributes.get("SCALE"), count, Use.POINTS, 1, 1, 1);
        IntFunction<double[]> turns = perInstance(attributes.get("ROTATION"), count, Use.FOURS, 0, 0, 0, 1);
        IntFunction<double[]> moves = perInstance(attributes.get("TRANSLATION"), count, Use.POINTS, 0, 0, 0);
        return IntStream.range(0, count)
                .mapToObj(i -> NodeTree.placed(scales.apply(i), turns.apply(i), moves.apply(i)))
                .toList();
    }

    private IntFunction<double[]> perInstance(Element reference, int count, Use use, double... otherwise)
            throws IOException {
        if (!reference.exists()) {
            return instance -> otherwise;
        }
        int width = otherwise.length;
        float[] values = shapes.floats(reference, use);
        if (values.length != width * count) {
            throw reference.refusal("it has " + values.length / width + " elements for " + count + " instances");
        }
        return instance -> IntStream.range(0, width)
                .mapToDouble(i -> values[width * instance + i])
                .toArray();
    }
}
