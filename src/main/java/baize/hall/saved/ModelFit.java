package baize.hall.saved;

import baize.mesh.Bounds;
import baize.mesh.Vec3;
import baize.obj.ObjColour;
import baize.obj.ObjMaterial;
import baize.obj.ObjMesh;
import baize.obj.ObjModel;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Brings a model into the hall's units, with its origin in the middle of its base. OBJ files do not state their units. */
final class ModelFit {
    /** Metres: what the longest side of something in a room is likely to be. */
    private static final double SMALLEST = 0.3;

    private static final double LARGEST = 2.4;
    private static final double UNKNOWN_SIZE = 1;

    private ModelFit() {}

    /** Metres, centimetres or millimetres if one of those gives a likely size; otherwise a metre long. */
    static double scaleFor(double longestSide) {
        return DoubleStream.of(1, 0.01, 0.001)
                .filter(unit -> longestSide * unit >= SMALLEST && longestSide * unit <= LARGEST)
                .findFirst()
                .orElse(longestSide > 0 ? UNKNOWN_SIZE / longestSide : 1);
    }

    /** {@code model} must have a face. */
    static ObjModel fitted(ObjModel model) {
        Bounds bounds = model.meshes().stream()
                .flatMap(mesh -> IntStream.range(0, mesh.vertexCount()).mapToObj(i -> Vec3.of(mesh.positions(), i)))
                .map(Bounds::at)
                .reduce(Bounds::union)
                .orElseThrow();
        Vec3 size = bounds.size();
        double scale = scaleFor(Math.max(size.x(), Math.max(size.y(), size.z())));
        double[] base = {bounds.centre().x(), bounds.min().y(), bounds.centre().z()};
        return new ObjModel(
                model.meshes().stream().map(mesh -> moved(mesh, base, scale)).toList());
    }

    private static ObjMesh moved(ObjMesh mesh, double[] base, double scale) {
        float[] positions = new float[mesh.positions().length];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = (float) ((mesh.positions()[i] - base[i % 3]) * scale);
        }
        ObjMesh moved = ObjMesh.of(mesh.objectName(), positions, mesh.normals(), mesh.indices())
                .withTexCoords(mesh.texCoords())
                .withColours(mesh.colours());
        return mesh.material().map(ModelFit::visible).map(moved::withMaterial).orElse(moved);
    }

    /** Maya writes a black diffuse colour where a texture gives the colour, and the hall would multiply the two. */
    private static ObjMaterial visible(ObjMaterial material) {
        boolean textureOnly = material.diffuse().equals(new ObjColour(0, 0, 0))
                && material.map(ObjMaterial.Slot.DIFFUSE).isPresent();
        return textureOnly ? material.withDiffuse(new ObjColour(1, 1, 1)) : material;
    }
}
